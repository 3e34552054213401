/** The parts of Pişti that need no hidden card. */

import { JACK, sum } from "../../../domain/cards";
import type { Card, Move } from "../../../domain/types";

export const HAND = 4;
export const FACE_DOWN = 3;
export const MAJORITY = 3;

/** A Jack takes any pile; another card takes one topped by its own rank. */
export const takes = (card: Card, pile: Card[]): boolean =>
  pile.length > 0 && (card[0] === JACK || card[0] === pile[pile.length - 1][0]);

/** A pişti is a lone card taken by its own rank. `faceDown` counts unseen cards below `pile`. */
export function bonus(card: Card, pile: Card[], faceDown = 0): number {
  if (pile.length + faceDown !== 1 || card[0] !== pile[0][0]) return 0;
  return card[0] === JACK ? 20 : 10;
}

export const worth = (card: Card): number =>
  card === "TD" ? 3 : card === "2C" ? 2 : Number("AJ".includes(card[0]));

export const points = (cards: Card[]): number => sum(cards.map(worth));

export const legal = (hand: Card[]): Move[] => hand.map((card) => ({ type: "play", card }));
