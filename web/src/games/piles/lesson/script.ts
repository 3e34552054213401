import type { GameEvent } from "../../../domain/events";
import { handsOf, type Lesson, tokens } from "../../../domain/lesson";
import { SEATS } from "../rules/laws";

const MOVES = tokens(`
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

function deal(): GameEvent[] {
  const castle = tokens("8S 4H JD 3C  7D 5C 9S 2H  QD 6C 8H TS");
  return [{ type: "castle_built", dealer: SEATS - 1, castle, hands: handsOf(MOVES, SEATS) }];
}

export const lesson: Lesson = {
  seats: SEATS,
  moves: MOVES,
  taught: [0, 4, 8, 12, 16, 36],
  free: 36,
  dealt: deal(),
};
