import { expect, test } from "vitest";
import type { GameSummary } from "../../api/types";
import { justEarned, standings, suggested } from "./standings";

const wins = (won: number) => ({ won, drawn: 0, lost: 1 });
const seats = [
  { kind: "human", name: "" },
  { kind: "bot", level: "easy" },
];
const unsent = (id: string, game = "pisti") => ({ id, game, seats, outcome: "won" }) as GameSummary;

test("results that the server lacks are added to its record", () => {
  const since = [unsent("0b"), unsent("1b", "piles")];
  const [ece, nuri] = standings("pisti", { pisti: { nuri: wins(1) } }, since);
  expect([ece.won, nuri.won, nuri.lost]).toEqual([0, 2, 1]);
});

test.each([
  [{}, "ece"],
  [{ ece: wins(1) }, "ece"],
  [{ ece: wins(2) }, "nuri"],
  [{ sami: wins(25) }, "eleni"],
  [{ leman: wins(2) }, "leman"],
])("after %j the suggestion is %s", (pisti, next) => {
  expect(suggested(standings("pisti", { pisti }, [])).regular).toBe(next);
});

test.each([
  [{ ece: wins(1) }, "ece", undefined],
  [{ ece: wins(2) }, "ece", "nuri"],
  [{ ece: wins(3) }, "ece", undefined],
  [{ ece: wins(2), sami: wins(2) }, "ece", undefined],
  [{ leman: wins(2) }, "leman", undefined],
] as const)("after %j a win against %s earns %s", (pisti, beaten, next) => {
  expect(justEarned(standings("pisti", { pisti }, []), beaten)?.regular).toBe(next);
});
