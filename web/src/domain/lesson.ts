/** Each tutorial is one whole game, written out move by move. Its deal follows from its moves. */

import type { GameEvent } from "./events";
import type { Card } from "./types";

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

export const tokens = (text: string): string[] => text.trim().split(/\s+/);

export function handsOf(moves: string[], seats: number): Card[][] {
  const cards = moves.map((move) => move.slice(0, 2));
  return Array.from({ length: seats }, (_, seat) => cards.filter((_, at) => at % seats === seat));
}
