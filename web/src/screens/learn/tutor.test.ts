import { expect, test } from "vitest";
import { DECK } from "../../domain/cards";
import type { GameName, Move, PilesTable, PistiTable } from "../../domain/types";
import pilesEn from "../../games/piles/lesson/en";
import { lesson as pilesLesson } from "../../games/piles/lesson/script";
import pilesTr from "../../games/piles/lesson/tr";
import { tops, value } from "../../games/piles/rules/laws";
import pistiEn from "../../games/pisti/lesson/en";
import { lesson as pistiLesson } from "../../games/pisti/lesson/script";
import pistiTr from "../../games/pisti/lesson/tr";
import { Tutor } from "./tutor";

const LESSONS = { pisti: pistiLesson, piles: pilesLesson };
const TEXTS = { pisti: [pistiEn, pistiTr], piles: [pilesEn, pilesTr] };

function upTo(game: GameName, step: number): Tutor {
  const tutor = new Tutor(game, LESSONS[game]);
  while (tutor.step !== step) {
    if (tutor.step < 0) tutor.jumpAhead();
    else tutor.play(tutor.asked as Move);
  }
  return tutor;
}

const pisti = (step: number) => upTo("pisti", step).visible.view.table as PistiTable;
const piles = (step: number) => upTo("piles", step).visible.view.table as PilesTable;

test("each lesson deals one whole deck", () => {
  const [first] = LESSONS.pisti.dealt;
  const [built] = LESSONS.piles.dealt;
  const decks = [
    first.type === "deal_started" ? first.deck : [],
    built.type === "castle_built" ? [...built.castle, ...built.hands.flat()] : [],
  ];

  for (const deck of decks) expect(deck.toSorted()).toEqual(DECK.toSorted());
});

test.each(["pisti", "piles"] as const)("every step of %s has words in both languages", (game) => {
  for (const text of TEXTS[game]) expect(text.steps).toHaveLength(LESSONS[game].taught.length);
});

test("the Pişti table is as each step says", () => {
  expect(pisti(1).pile).toEqual(["4C"]);
  expect(pisti(2)).toMatchObject({ bonuses: [10, 0], pile: ["8S"] });
  expect(pisti(3).pile).toContain("TD");
  expect(upTo("pisti", 4).visible.view.hand).toEqual(expect.arrayContaining(["AH", "2C", "5S"]));
  expect(pisti(5).pile).toEqual([]);
  expect(pisti(5).seen.filter((card) => card[0] === "7")).toHaveLength(3);
  expect(pisti(6)).toMatchObject({ stock: 0, hands: [2, 2] });
});

test("the last take wins the learner what is left, the most cards and the game", () => {
  const tutor = upTo("pisti", 7);
  tutor.play(tutor.asked as Move);
  const { view, events } = tutor.visible;

  expect(events).toContainEqual(expect.objectContaining({ type: "pile_swept", team: 0 }));
  expect((view.table as PistiTable).last_score?.[0].majority).toBe(3);
  expect(view.result?.winner).toBe(0);
});

test("the Piles table is as each step says", () => {
  const corner = tops(piles(1).castle);
  expect([value("6D", 0, corner), value("8S", 0, corner)]).toEqual([8, 6]);
  expect(piles(2).castle[5].at(-1)).toBe("AS");
  expect(piles(3).castle[5]).toEqual(["5C", "AS", "TH", "QC"]);
  expect(piles(5).forfeits[0]).toBe("KC");
});

test("whatever the learner does with the last card of Piles, they win", () => {
  const { legal } = upTo("piles", 5).visible.view;
  expect(legal.length).toBeGreaterThan(5);

  for (const move of legal) {
    const tutor = upTo("piles", 5);
    tutor.play(move);
    expect(tutor.visible.view.result?.winner).toBe(0);
  }
});
