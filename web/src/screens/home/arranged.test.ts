import { expect, test, vi } from "vitest";
import type { Listed } from "../../sync/derived";
import { arranged } from "./arranged";

vi.mock("../../lib/router", () => ({}));
vi.mock("../../sync/games", () => ({}));
vi.mock("../../sync/request", () => ({}));

const game = (id: string, more = {}) =>
  ({ id, you: 1, status: "playing", your_turn: false, ...more }) as Listed;
const offered = { status: "cutting", your_turn: true, progress: { offer: { unanswered: [1] } } };

const ids = (...games: Listed[]) =>
  Object.values(arranged(games)).map((part) => part.map((it) => it.id).join(""));

test("three games fit, and of more the header has the two most urgent", () => {
  expect(ids(game("a"), game("b"), game("c"))).toEqual(["abc", ""]);
  expect(ids(game("a"), game("b"), game("c"), game("d", { your_turn: true }))).toEqual([
    "da",
    "bc",
  ]);
});

test("an offer has the header to itself, until it is accepted", () => {
  expect(ids(game("a", { your_turn: true }), game("b", offered))).toEqual(["b", "a"]);
  expect(ids(game("a"), game("b", { ...offered, your_turn: false }))).toEqual(["ab", ""]);
});
