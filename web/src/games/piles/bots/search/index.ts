/** The server's `search-1` at Piles: the policy network proposes moves, and rollouts decide. */

import { DECK, sum } from "../../../../domain/cards";
import { checked } from "../../../../domain/search/engine";
import { race } from "../../../../domain/search/race";
import { fromSeed } from "../../../../domain/search/random";
import type { Card, Move, PilesTable, PublicEvent } from "../../../../domain/types";
import { HAND, SEATS, worth } from "../../rules/laws";
import { Board, TURNS } from "./board";
import { encode, encodeMove, ignoringSuit, SKIP } from "./cards";
import { likeliestRivalHabit, replay, SURELY_SHARP } from "./evidence";
import { Guess, type Slot } from "./inference";
import { Policy } from "./policy";
import { Rollouts, worthOfMargin } from "./rollout";
import { RATING_UNIT } from "./weights";

/** The most imagined turns for one move. */
const BUDGET = { hard: 600, expert: 24_000 };
const WORLDS = 8;
const BURN_IN_WORLDS = 8;
const EASY_WIN = worthOfMargin(25);

const MOST_CANDIDATES = 6;
/** A move is worth a thought within this of the best rating. */
const PLAUSIBLE = 8 * RATING_UNIT;
/** One unit of rating counts for as much as a lead of this much worth in the rollouts. */
const TRUST = 20_000;
/** The limit at which waiting for a draw gains most against a team that only skips. */
const POOR_HAND = 28;

type Candidate = { move: Move; code: number; rating: number };

export const search = checked((level, view, events, seed) => {
  const { table, hand, you, dealer } = view;
  if (table?.game !== "piles" || you === null || dealer === null) {
    throw new Error("This is no seat at Piles.");
  }
  const moves = events.flatMap(moveIn);
  const turnsLeft = sum(table.hands);
  if (moves.length !== TURNS - turnsLeft) throw new Error("The events don't lead to this view.");
  if (hopesForNoGame(table, hand)) return { type: "skip" };

  const fromLeader = (seat: number) => (seat - dealer - 1 + SEATS) % SEATS;
  const us = fromLeader(you);
  const castle = table.castle.map(([first]) => encode(first));
  const board = Board.built(castle, view.options.cover === "value");
  const evidence = replay(board, moves, us).map((its, seat) =>
    seat === us || level === "hard" ? SURELY_SHARP : its,
  );
  board.hands.set(hand.map(encode), HAND * us);
  for (const card of table.forfeits) board.forfeit(us, encode(card));

  const known = new Set([...hand, ...table.forfeits, ...table.castle.flat()]);
  const { random, pool } = fromSeed(seed, DECK.filter((card) => !known.has(card)).map(encode));
  const slots = table.hands.flatMap((held, seat) =>
    seat === you ? [] : slotsOf(fromLeader(seat), table.skips[seat], held),
  );
  const guess = new Guess(board, pool, slots, evidence, random);
  const policy = new Policy();
  const rollouts = new Rollouts(board.byValue, guess, policy, random);
  rollouts.run([], BURN_IN_WORLDS);

  return race({
    moves: candidates(view.legal, policy.ratingsOf(board, likeliestRivalHabit(evidence, us))),
    batch: (running) =>
      rollouts.run(
        running.map(({ code }) => code),
        WORLDS,
      ),
    worlds: WORLDS,
    tries: Math.floor(BUDGET[level] / (WORLDS * (turnsLeft + 1))),
    headStart: ({ rating }) => Math.floor((rating * TRUST) / RATING_UNIT),
    easyWin: EASY_WIN,
  }).move;
});

function moveIn(event: PublicEvent): number[] {
  if (event.type === "card_played") return [encodeMove({ ...event, type: "play" })];
  return event.type === "turn_skipped" ? [SKIP] : [];
}

const slotsOf = (seat: number, forfeits: number, held: number): Slot[] =>
  Array.from({ length: forfeits + held }, (_, at) => ({ seat, place: at - forfeits }));

/**
 * A team that only skips wins whenever it was dealt most of the points, whatever we do. But a game
 * in which no card is played is drawn. So a poor hand waits for someone else to start, and if its
 * partner waits too, the points are probably with the other team.
 */
function hopesForNoGame({ colours, castle, forfeits }: PilesTable, hand: Card[]): boolean {
  const points = (cards: Card[]) => sum(cards.map(worth));
  return !colours && points([...hand, ...forfeits]) + (points(castle.flat()) >> 1) <= POOR_HAND;
}

/** The best-rated moves. Cards of one rank and colour count as one. */
function candidates(legal: Move[], ratings: Map<number, number>): Candidate[] {
  const distinct = new Map<number, Candidate>();
  for (const move of legal) {
    const code = encodeMove(move);
    distinct.set(ignoringSuit(code), { move, code, rating: ratings.get(code) as number });
  }
  const best = [...distinct.values()].sort((a, b) => b.rating - a.rating).slice(0, MOST_CANDIDATES);
  return best.filter(({ rating }) => rating >= best[0].rating - PLAUSIBLE);
}
