import { expect, test } from "vitest";
import type { GameSummary } from "../../api/types";
import { axisLimit, byMark, byOpponent, played } from "./figures";

const person = { kind: "human", name: "Ada" };
const bot = (level: string) => ({ kind: "bot", level });

function game(day: number, scores: number[], more = {}): GameSummary {
  const outcome = scores[0] > scores[1] ? "won" : "lost";
  const result = { scores, reason: "played" };
  const ended_at = `2026-01-0${day}T12:00:00Z`;
  const seats = [person, bot("easy")];
  return { id: `g${day}`, you: 0, seats, outcome, result, ended_at, ...more } as GameSummary;
}

test("games are listed in the order in which they ended, without those called off", () => {
  const games = [game(3, [9, 7]), game(2, [0, 0], { outcome: null }), game(1, [4, 12])];

  expect(played(games).map(({ id }) => id)).toEqual(["g1", "g3"]);
});

test("scores and opponents are read from the player's own seat", () => {
  const seats = [bot("hard"), person, bot("easy"), person];

  expect(played([game(1, [5, 20], { you: 3, seats })])).toMatchObject([
    { ours: 20, theirs: 5, opponent: "hard" },
  ]);
});

test("marked games are told from the rest, and an unchecked one is left out", () => {
  const games = [
    game(1, [9, 7]),
    game(2, [9, 7], { offline: true }),
    game(3, [1, 7], { carried: true, hinted: true }),
    game(4, [76, 0], { offline: true, unchecked: true }),
  ];

  expect(byMark(played(games)).map(Object.values)).toEqual([
    ["plain", 1, 1],
    ["offline", 1, 1],
    ["carried", 0, 1],
    ["hinted", 0, 1],
  ]);
});

test("wins are counted for each opponent that was played", () => {
  const games = [game(1, [9, 7], { seats: [person, person] }), game(2, [9, 7]), game(3, [1, 15])];

  expect(byOpponent(played(games))).toEqual([
    { opponent: "easy", won: 1, of: 2 },
    { opponent: "people", won: 1, of: 1 },
  ]);
});

test("a resigned game does not stretch the chart", () => {
  const resigned = game(2, [90, 0], { result: { scores: [90, 0], reason: "resigned" } });

  expect(axisLimit(played([game(1, [3, 24]), resigned]))).toBe(30);
});
