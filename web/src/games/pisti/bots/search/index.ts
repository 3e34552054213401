/** The server's `search-1` at Pişti: from a view and its events to a card. */

import { DECK, sum } from "../../../../domain/cards";
import { checked } from "../../../../domain/search/engine";
import { race } from "../../../../domain/search/race";
import { fromSeed } from "../../../../domain/search/random";
import type { Card, PistiTable } from "../../../../domain/types";
import { FACE_DOWN, points, worth } from "../../rules/laws";
import { TURNS } from "./board";
import { encode, handOf, oneOfRank, rankOf } from "./cards";
import { type Deal, habitPriors, recentDeals } from "./history";
import { Guess } from "./inference";
import { Tree } from "./tree";

const EFFORT = { hard: { worlds: 32, tries: 1 }, expert: { worlds: 192, tries: 100 } };
const BURN_IN_WORLDS = 48;

export const search = checked((level, { table, options, hand, you }, events, seed) => {
  if (table?.game !== "pisti" || you === null) throw new Error("This is no seat at Pişti.");
  const seats = table.hands.length;
  const target = Number(options.target ?? 0);
  const rules = { seats, target, lastCardPisti: Boolean(options.last_card_pisti) };
  const deals = recentDeals(events, rules);
  const [deal] = deals;
  if (deal?.turns.length !== TURNS - table.stock - sum(table.hands)) {
    throw new Error("The events don't lead to this view.");
  }
  addWhatWeKnow(deal, table, hand);

  const known = new Set([...table.seen, ...table.face_down_taken, ...hand]);
  const { random, pool } = fromSeed(seed, DECK.filter((card) => !known.has(card)).map(encode));
  const unseenFaceDown = FACE_DOWN - (table.face_down_taken.length || deal.buried.length);
  const holds = table.hands
    .map((_, at) => (deal.leader + at) % seats)
    .map((seat) => (seat === you ? 0 : table.hands[seat]));
  const priors = habitPriors(deals, level === "hard");
  const guess = new Guess(deal, pool, unseenFaceDown, holds, priors, random);

  const tree = new Tree(deal.board, guess, random);
  const { worlds, tries } = EFFORT[level];
  tree.grow([], BURN_IN_WORLDS);
  const batch = (places: number[]) => tree.grow(places, worlds);
  return { type: "play", card: hand[race({ moves: distinctPlaces(hand), batch, worlds, tries })] };
});

/** Adds what the replayed plays leave out: the match's score, and the cards that only we see. */
function addWhatWeKnow({ board, leader, buried }: Deal, table: PistiTable, hand: Card[]): void {
  board.score(0, table.totals[leader % 2]);
  board.score(1, table.totals[1 - (leader % 2)]);
  board.hands[board.seat] = handOf(hand.map(encode));
  const lookedAt = table.face_down_taken.filter((card) => !buried.includes(card));
  board.faceDown = sum(lookedAt.map((card) => oneOfRank(rankOf(encode(card)))));
  board.faceDownPoints += points(lookedAt);
}

/** Cards of one rank and worth count as one: the last of them, in the order of the first. */
const distinctPlaces = (hand: Card[]): number[] => [
  ...new Map(hand.map((card, place) => [card[0] + worth(card), place])).values(),
];
