import { afterEach, expect, test, vi } from "vitest";
import { markTakersSeen, noteSent, sentChallenges, unseenTakers } from "./sentChallenges";
import type { Rival } from "./types";

const send = (id: string) => noteSent({ id, game: "pisti", seat: 0, result: null });
const watched = () => sentChallenges.value.map(({ id }) => id).join("");

afterEach(() => void vi.useRealTimers());

test("a taker is news from the end of their game until it is seen, even if the link is made again", () => {
  const takers = [{ id: "x", result: {} }, { id: "y", result: {} }, { id: "z" }] as Rival[];
  send("a");

  markTakersSeen("a", ["x"]);
  send("a");

  expect(unseenTakers(sentChallenges.value[0], takers)).toEqual([takers[1]]);
});

test("the last eight links are watched, for thirty days", () => {
  vi.useFakeTimers();
  for (const id of "123456789") send(id);
  expect(watched()).toBe("98765432");

  vi.advanceTimersByTime(30 * 86_400_000);
  send("a");

  expect(watched()).toBe("a");
});
