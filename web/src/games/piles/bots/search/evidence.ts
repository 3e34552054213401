/** What the moves so far say of each seat's habit and cards. */

import { argmin, IMPOSSIBLE, surprise } from "../../../../domain/search/surprise";
import { PILES, SEATS } from "../../rules/laws";
import type { Board } from "./board";
import { CARDS, cardOf, pileOf, SKIP } from "./cards";
import { GRABBING, HABITS, SHARP } from "./habits";

/** The surprise of a seat's having each habit, and of its holding each card. */
export type Evidence = { habits: number[]; cards: Int32Array };

const byHabit = (times: number[], outOf = 100) => times.map((often) => surprise(often, outOf));

// Mistaking a sharp player for a weak one costs far more than the reverse, so sharp is presumed.
const RIVAL = byHabit([85, 8, 6, 1]);
const PARTNER = byHabit([985, 8, 5, 2], 1000);

// How often each habit makes each kind of move.
const SKIPS = byHabit([12, 1, 97, 1]);
const TAKES_MOST = byHabit([31, 75, 1, 15]);
const TAKES_NOTHING = byHabit([44, 23, 1, 24]);
const PASSES_UP_MORE = byHabit([13, 1, 1, 60]);

const OVERLOOKED = surprise(1, 16);

const noEvidence = (habits: number[]): Evidence => ({ habits, cards: new Int32Array(64) });

export const SURELY_SHARP = noEvidence(HABITS.map((habit) => (habit === SHARP ? 0 : IMPOSSIBLE)));

/** Replays the moves on `board`, and gives the evidence that the seat `us` has on each seat. */
export function replay(board: Board, moves: number[], us: number): Evidence[] {
  const seats = Array.from({ length: SEATS }, (_, seat) =>
    noEvidence((seat + us) % 2 ? RIVAL : PARTNER),
  );
  for (const move of moves) {
    const evidence = seats[board.seat];
    let kind = SKIPS;
    if (move !== SKIP) {
      const gained = board.gain(cardOf(move), pileOf(move));
      kind = gained > 0 ? TAKES_MOST : TAKES_NOTHING;
      if (couldGainMore(board, cardOf(move), gained)) kind = PASSES_UP_MORE;
      for (const card of CARDS) {
        if (couldGainMore(board, card, gained)) evidence.cards[card] = OVERLOOKED;
      }
      board.lay(cardOf(move), pileOf(move));
    }
    evidence.habits = evidence.habits.map((before, habit) => before + kind[habit]);
    board.turn++;
  }
  // Only a seat that grabs what it can is sure to lack the cards that would have grabbed more.
  for (const { habits, cards } of seats) if (Math.min(...habits) < habits[GRABBING]) cards.fill(0);
  return seats;
}

/** The habit that best fits both of our rivals. */
export function likeliestRivalHabit(seats: Evidence[], us: number): number {
  const [left, right] = [seats[(us + 1) % SEATS], seats[(us + 3) % SEATS]];
  return argmin(HABITS.map((habit) => left.habits[habit] + right.habits[habit]));
}

function couldGainMore(board: Board, card: number, than: number): boolean {
  for (let pile = 0; pile < PILES; pile++) {
    if (board.mayLay(card, pile) && board.gain(card, pile) > than) return true;
  }
  return false;
}
