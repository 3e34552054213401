import { expect, test } from "vitest";
import { monthAfter, monthOf } from "./days";
import { againstPar, histogram } from "./margins";
import { firstDifference, type Turn } from "./turns";

test("a month knows its length and its first weekday", () => {
  expect(monthOf("2028-02")).toMatchObject({ blanks: 1, days: { length: 29 } });
  expect(monthOf("2026-11").blanks).toBe(6);
  expect([monthAfter("2026-12", 1), monthAfter("2026-01", -1)]).toEqual(["2027-01", "2025-12"]);
});

test.each([[[0]], [[7]], [[-3, 2, 3]], [[-140, -1, 0, 95]]])(
  "a chart of %j counts everybody once, and has room for par",
  (found) => {
    const margins = found.map((margin) => ({ margin, players: 2 }));
    const { counts, binOf } = histogram({ margins, resigned: 1 }, [31]);
    expect(counts.reduce((sum, count) => sum + count)).toBe(2 * found.length);
    expect(counts.length).toBeLessThanOrEqual(26);
    for (const margin of [...found, 31, 0]) expect(counts[binOf(margin)]).toBeDefined();
  },
);

test("only a game that was played out is measured against par", () => {
  const own = { date: "2026-01-01", id: "", margin: 4, par: 9, resigned: false };
  const others = [{ resigned: true }, { par: null }, { margin: null }];
  expect(againstPar(own)).toBe(-5);
  expect(others.map((it) => againstPar({ ...own, ...it }))).toEqual([null, null, null]);
});

test("two games first differ at another card, another pile, or where one was resigned", () => {
  const turn = (card: string, pile = 0): Turn => ({
    seq: 0,
    card,
    pile,
    skipped: false,
    scores: [],
  });
  const game = [turn("7H"), turn("JS")];
  expect(firstDifference(game, game)).toBe(-1);
  expect(firstDifference(game, [turn("7H"), turn("2C")])).toBe(1);
  expect(firstDifference(game, [turn("7H", 3), turn("JS")])).toBe(0);
  expect(firstDifference([turn("7H")], game)).toBe(1);
});
