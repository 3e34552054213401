import { expect, test } from "vitest";
import { castOf, opponentsIn } from "./cast";
import { REGULARS } from "./regulars";
import type { Level, Seat } from "./types";

const table = (id: string, ...seats: string[]) => ({
  id,
  seats: seats.map(
    (it): Seat =>
      it === "me" ? { kind: "human", name: "Ada" } : { kind: "bot", level: it as Level },
  ),
});

test("the opponents are the server's, in the same cases as its test", () => {
  expect(opponentsIn(table("0a", "me", "hard"))).toEqual(["eleni"]);
  expect(opponentsIn(table("0b", "hard", "me"))).toEqual(["riza"]);
  expect(opponentsIn(table("0b", "hard", "hard", "me", "hard"))).toEqual(["riza", "eleni"]);
  expect(opponentsIn(table("0a", "me", "easy", "easy", "hard"))).toEqual(["ece", "eleni"]);
  expect(opponentsIn(table("0a", "me", "easy", "me", "easy"))).toEqual([]);
});

test("at every table of four, each computer seat has somebody of its level, and nobody sits twice", () => {
  const kinds = ["me", ...Object.keys(REGULARS)];
  for (let number = 0; number < 2 * 5 ** 4; number++) {
    const seats = [1, 5, 25, 125].map((unit) => kinds[Math.floor(number / unit) % 5]);
    if (!seats.includes("me")) continue;
    const cast = castOf(table(number < 5 ** 4 ? "0a" : "0b", ...seats));
    const seated = cast.filter(Boolean);
    expect(new Set(seated).size).toBe(seats.filter((it) => it !== "me").length);
    for (const [at, it] of cast.entries()) {
      if (it === "asim") expect(seats[(at + 2) % 4]).toBe("me");
      else if (it) expect(REGULARS[seats[at] as Level]).toContain(it);
    }
  }
});

test("a rematch between people has the same cast, whatever its id", () => {
  const seats = ["me", "expert", "me", "expert"];
  expect(castOf(table("0a", ...seats))).toEqual(castOf(table("0b", ...seats)));
});

test("a tutorial has nobody", () => {
  expect(castOf(table("lesson", "me", "easy"))).toEqual([undefined, undefined]);
});
