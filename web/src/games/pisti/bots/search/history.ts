/** The deals so far, replayed, and how surprising each seat's plays in them were. */

import { RANKS } from "../../../../domain/cards";
import { IMPOSSIBLE, surprise } from "../../../../domain/search/surprise";
import type { PublicEvent, PublicEventOf } from "../../../../domain/types";
import { HAND } from "../../rules/laws";
import { Board, type Rules, TURNS } from "./board";
import { encode, type Hand, handOf, joined, oneOfRank, type RankCounts } from "./cards";
import { HABITS, surpriseAt } from "./habits";

const DEALS_REMEMBERED = 2;

/** The board before a turn, and the cards that its seat has played from that hand since. */
type Turn = { board: Board; played: Hand; count: number };

export type Deal = { leader: number; buried: string[]; board: Board; turns: Turn[] };

/** This deal, and then those before it that are remembered, latest first. */
export function recentDeals(events: PublicEvent[], rules: Rules): Deal[] {
  const deals: Deal[] = [];
  let cards: number[] = [];
  for (let at = events.length - 1; at >= 0 && deals.length <= DEALS_REMEMBERED; at--) {
    const event = events[at];
    if (event.type === "card_played") cards.unshift(encode(event.card));
    if (event.type === "deal_started") {
      deals.push(replay(event, cards, rules));
      cards = [];
    }
  }
  return deals;
}

function replay(
  { dealer, top, buried }: PublicEventOf<"deal_started">,
  cards: number[],
  rules: Rules,
): Deal {
  const { seats } = rules;
  const board = Board.dealt(rules, encode(top), buried.length);
  const turns = cards.map((card, turn) => {
    const handEnds = board.dealtAt + HAND * seats;
    const own = cards.slice(turn, handEnds).filter((_, later) => later % seats === 0);
    const before = new Board(rules).copy(board);
    board.lay(card);
    return { board: before, played: handOf(own), count: own.length };
  });
  return { leader: (dealer + 1) % seats, buried, board, turns };
}

/** Of one seat's plays from the turn `first` up to `end`, if it still holds the `hidden` cards. */
export function surpriseOfPlays(
  deal: Deal,
  first: number,
  end: number,
  hidden: Hand,
  faceDown: RankCounts,
  habit: number,
): number {
  let total = 0;
  for (let turn = first; turn < end; turn += deal.board.rules.seats) {
    const { board, played, count } = deal.turns[turn];
    if (board.held > 1) total += surpriseAt(board, joined(played, count, hidden), faceDown, habit);
  }
  return total;
}

/** For each seat of this deal, the surprise of its having each habit, before it played a card. */
export function habitPriors([current, ...earlier]: Deal[], presumesSharp: boolean): number[][] {
  const { seats } = current.board.rules;
  return Array.from({ length: seats }, (_, seat) =>
    HABITS.map(({ share }, habit) => {
      let total = presumesSharp ? IMPOSSIBLE * habit : surprise(share, 100);
      for (const deal of earlier) {
        const seatThen = (seat + current.leader - deal.leader + seats) % seats;
        total += surpriseOfPlays(deal, seatThen, TURNS, 0, neverShown(deal.board), habit);
      }
      return total;
    }),
  );
}

function neverShown(finished: Board): RankCounts {
  let counts = 0;
  for (let rank = 0; rank < RANKS.length; rank++) {
    counts += (4 - finished.shown(rank)) * oneOfRank(rank);
  }
  return counts;
}
