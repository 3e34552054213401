/**
 * The ways in which a seat may play Pişti, as the search imagines them.
 *
 * A habit is a style, which picks the favourite cards of a hand, and a rate of slips to any card.
 * Every style matches the top card if it can, and slips less often then.
 */

import { surprise } from "../../../../domain/search/surprise";
import { HAND } from "../../rules/laws";
import type { Board } from "./board";
import { cardAt, countOf, type Hand, JACK, POINTS, type RankCounts, rankOf } from "./cards";

/** Spends a Jack on any pile, and counts no cards. */
const CARELESS = 0;
/** Lays the rank that it has seen most. */
const COUNTING = 1;
/** Follows the medium level's heuristic. */
const SHARP = 2;

/** By style: the size of a pile without points that is worth a Jack. */
const WORTH_A_JACK = [1, 4, 3];
const ALWAYS = 1024;

/** `slips` are out of ALWAYS, without a match in hand and with one. `share` is of 100 players. */
export const HABITS = [
  { style: SHARP, slips: [260, 16], share: 34 },
  { style: CARELESS, slips: [8, 2], share: 20 },
  { style: CARELESS, slips: [200, 60], share: 10 },
  { style: COUNTING, slips: [8, 2], share: 20 },
  { style: COUNTING, slips: [200, 30], share: 12 },
  { style: CARELESS, slips: [ALWAYS, ALWAYS], share: 4 },
];

export const isCareless = (habit: number): boolean => HABITS[habit].style === CARELESS;

/** For each set of places in a hand, written as one bit for each, the places in it. */
const PLACES = Array.from({ length: 1 << HAND }, (_, set) =>
  [0, 1, 2, 3].filter((place) => (set >> place) & 1),
);
const ALL_PLACES = 15;
/** Added to a set of places whose cards match the top card. */
const MATCHED = 16;

/** Of playing one of so many favourites, or with 0 of playing another card. */
function surpriseOf(slips: number, held: number, favourites: number): number {
  const meant = favourites && ((ALWAYS - slips) * 12) / favourites;
  return surprise(meant + (slips * 12) / held, 12 * ALWAYS);
}

/** By habit, whether there was a match, cards held less one, and favourites. */
const SURPRISES = HABITS.map(({ slips }) =>
  slips.map((rate) =>
    [1, 2, 3, 4].map((held) => [0, 1, 2, 3, 4].map((many) => surpriseOf(rate, held, many))),
  ),
);

/** The set of places whose cards this style likes best, for the seat on turn. */
function favourites(board: Board, hand: Hand, faceDown: RankCounts, style: number): number {
  const { held, top, size, pilePoints } = board;
  let places = 0;
  for (let at = 0; at < held; at++) if (rankOf(cardAt(hand, at)) === top) places |= 1 << at;
  if (places) return places | MATCHED;

  const lookedAt = board.firstTaker === board.seat ? faceDown : 0;
  let most = -2000;
  for (let at = 0; at < held; at++) {
    const card = cardAt(hand, at);
    const rank = rankOf(card);
    let worth = 0;
    if (rank === JACK) {
      worth = pilePoints > 0 || size >= WORTH_A_JACK[style] ? 1000 : -1000;
    } else if (style !== CARELESS) {
      let inHand = 0;
      for (let other = 0; other < held; other++) inHand += +(rankOf(cardAt(hand, other)) === rank);
      const known = board.shown(rank) + inHand + countOf(lookedAt, rank);
      const liking = style === SHARP ? safety(board, card, 4 - known, inHand - 1) : 4 * known;
      worth = liking - POINTS[card];
    }
    if (worth > most) places = 0;
    if (worth >= most) places |= 1 << at;
    most = Math.max(most, worth);
  }
  return places;
}

/** How safe a card is to lay, with so many of its rank unseen and so many more in the hand. */
function safety({ size, pilePoints }: Board, card: number, unseen: number, twins: number): number {
  const stake = size ? 7 + 7 * (pilePoints + POINTS[card]) + size : 40 + 4 * POINTS[card];
  const betterKept = size && !twins ? 4 * Math.max(0, 2 - unseen) : 0;
  return 16 * twins - unseen * stake - betterKept;
}

/** The place in its hand of the card that the seat on turn plays, given 32 random bits. */
export function playByHabit(board: Board, habit: number, luck: number): number {
  if (board.held === 1) return 0;
  const { style, slips } = HABITS[habit];
  const liked = favourites(board, board.hands[board.seat], board.faceDown, style);
  const slipped = (luck & (ALWAYS - 1)) < slips[liked >> HAND];
  const places = PLACES[slipped ? (1 << board.held) - 1 : liked & ALL_PLACES];
  // Twelve divides evenly among any number of places.
  return places[(((luck >>> 16) * 12) >> 16) % places.length];
}

/** How surprising it is that a seat of this habit played the first card of this hand. */
export function surpriseAt(board: Board, hand: Hand, faceDown: RankCounts, habit: number): number {
  const liked = favourites(board, hand, faceDown, HABITS[habit].style);
  const many = liked & 1 ? PLACES[liked & ALL_PLACES].length : 0;
  return SURPRISES[habit][liked >> HAND][board.held - 1][many];
}
