import { expect, test } from "vitest";
import { inWholePercents } from "./rounding";
import type { Review } from "./types";

test("a move's cost is the gap between the chances beside it, and the costs add up", () => {
  const move = { move: { type: "skip" }, verdict: "slip" };
  const moves = [
    { ...move, version: 1, chance: 0.974, cost: 0.056 },
    { ...move, version: 2, chance: 0.504, cost: 0.036 },
  ];
  const review = { moves, lessons: [], cost: 0.092, luck: 0.592, end: 1 } as unknown as Review;

  expect(inWholePercents(review)).toMatchObject({
    moves: [
      { chance: 0.97, cost: 0.05 },
      { chance: 0.5, cost: 0.03 },
    ],
    cost: 0.08,
    luck: 0.58,
  });
});
