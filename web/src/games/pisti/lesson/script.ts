import type { GameEvent } from "../../../domain/events";
import { handsOf, type Lesson, tokens } from "../../../domain/lesson";
import { HAND } from "../rules/laws";

const MOVES = tokens(`
  7S 4C  4D 8S  7D TD  JC KH
  5S JD  7C 9C  AH 4S  2C 6S
  6H TS  5H JH  3C 4H  KD 2S
  KC 9D  QC QD  TC 8C  8D 9H
  2H 2D  3S 3D  8H TH  KS AD
  5D 5C  6C QS  3H QH  JS AS`);

function deal(): GameEvent[] {
  const rounds = Array.from({ length: MOVES.length / (2 * HAND) }, (_, round) =>
    handsOf(MOVES.slice(2 * HAND * round, 2 * HAND * (round + 1)), 2),
  );
  const deck = [...tokens("AC 6D 9S 7H"), ...rounds.flat(2)];
  return [
    { type: "deal_started", deal: 1, dealer: 1, deck },
    { type: "hands_dealt", hands: rounds[0] },
  ];
}

export const lesson: Lesson = {
  seats: 2,
  moves: MOVES,
  taught: [0, 2, 4, 6, 8, 10, 44, 46],
  dealt: deal(),
};
