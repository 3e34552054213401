/** Each tutorial is one whole game, written out move by move. Its deal follows from its moves. */

import type { GameEvent } from "../rules/events";
import { SEATS } from "../rules/piles/laws";
import { HAND } from "../rules/pisti/laws";
import type { Card, GameName } from "../rules/types";

export interface Lesson {
  seats: number;
  /** Every seat's moves in turn, the learner's first: a card, then `@` and a pile or `-` to skip. */
  moves: string[];
  /** The moves that the learner makes. Between two that lie apart, the lesson jumps ahead. */
  taught: number[];
  /** The one taught move that is the learner's own choice. */
  free?: number;
  dealt: GameEvent[];
}

const words = (text: string): string[] => text.trim().split(/\s+/);

function handsOf(moves: string[], seats: number): Card[][] {
  const cards = moves.map((move) => move.slice(0, 2));
  return Array.from({ length: seats }, (_, seat) => cards.filter((_, at) => at % seats === seat));
}

const PISTI = words(`
  7S 4C  4D 8S  7D TD  JC KH
  5S JD  7C 9C  AH 4S  2C 6S
  6H TS  5H JH  3C 4H  KD 2S
  KC 9D  QC QD  TC 8C  8D 9H
  2H 2D  3S 3D  8H TH  KS AD
  5D 5C  6C QS  3H QH  JS AS`);

const PILES = words(`
  9H@1 7C@7  TD@3 KS@8
  6D@0 9C@10 AS@5 JS@7
  TH@5 QC@5  JH@4 4S@11
  KH@5 QS@0  3D@1 7S@1
  KC@- 9D@2  7H@1 TC@1
  AC@- 4D@2  6S@0 8C@2
  2S@- 5D@3  5S@0 AD@3
  3S@- 6H@3  2C@0 8D@-
  4C@- 3H@-  5H@0 2D@-
  KD@1 QH@-  JC@- AH@-`);

function pistiDeal(): GameEvent[] {
  const rounds = Array.from({ length: PISTI.length / (2 * HAND) }, (_, round) =>
    handsOf(PISTI.slice(2 * HAND * round, 2 * HAND * (round + 1)), 2),
  );
  const deck = [...words("AC 6D 9S 7H"), ...rounds.flat(2)];
  return [
    { type: "deal_started", deal: 1, dealer: 1, deck },
    { type: "hands_dealt", hands: rounds[0] },
  ];
}

function pilesDeal(): GameEvent[] {
  const castle = words("8S 4H JD 3C  7D 5C 9S 2H  QD 6C 8H TS");
  return [{ type: "castle_built", dealer: SEATS - 1, castle, hands: handsOf(PILES, SEATS) }];
}

export const LESSONS: Record<GameName, Lesson> = {
  pisti: { seats: 2, moves: PISTI, taught: [0, 2, 4, 6, 8, 10, 44, 46], dealt: pistiDeal() },
  piles: {
    seats: SEATS,
    moves: PILES,
    taught: [0, 4, 8, 12, 16, 36],
    free: 36,
    dealt: pilesDeal(),
  },
};
