/** What follows from a move in Pişti. */

import { JACK } from "../../../domain/cards";
import type { Chance } from "../../../domain/chance";
import { Illegal } from "../../../domain/commands";
import type { EventOf, GameEvent } from "../../../domain/events";
import type { Card, Move, Options, PistiScore } from "../../../domain/types";
import { bonus, FACE_DOWN, HAND, MAJORITY, points, takes } from "./laws";
import type { Pisti } from "./state";

export const start = (seats: number, options: Options, chance: Chance): GameEvent[] =>
  deal(1, chance.dealer(seats), options, chance);

export function move(table: Pisti, options: Options, move: Move): GameEvent[] {
  if (move.type === "skip") {
    throw new Illegal("cannot_skip", "There is no skipping in Pişti. Play a card.");
  }
  if (move.pile != null) throw new Illegal("no_such_pile", "Pişti has one pile. Leave `pile` out.");
  const { turn: seat, pile } = table;
  const played: GameEvent = { type: "card_played", seat, card: move.card };
  if (!takes(move.card, pile)) return [played];
  const lastCard = !table.stock.length && table.hands.flat().length === 1;
  const earned = lastCard && !options.last_card_pisti ? 0 : bonus(move.card, pile);
  const first = table.lastTaker === null && { face_down: pile.slice(0, FACE_DOWN) };
  return [played, { type: "pile_taken", seat, cards: pile.length + 1, bonus: earned, ...first }];
}

export const moveOf = ({ card, pile }: EventOf<"card_played">): Move => ({
  type: "play",
  card,
  ...(pile !== undefined && { pile }),
});

export function proceed(table: Pisti, options: Options, chance: Chance): GameEvent[] | null {
  const { hands, stock, pile, dealer, totals } = table;
  const seats = hands.length;
  if (hands.some((hand) => hand.length)) return [];
  if (stock.length) {
    const starts = hands.map((_, seat) => HAND * ((seat - dealer - 1 + seats) % seats));
    return [{ type: "hands_dealt", hands: starts.map((at) => stock.slice(at, at + HAND)) }];
  }
  if (pile.length) {
    return [{ type: "pile_swept", team: (table.lastTaker ?? dealer) % 2, cards: pile.length }];
  }
  if (!table.scored) return [scored(table, true)];
  const { target } = options;
  if (typeof target === "number" && (Math.max(...totals) < target || totals[0] === totals[1])) {
    return deal(table.deal + 1, (dealer + 1) % seats, options, chance);
  }
  return null;
}

export const abandon = (table: Pisti): GameEvent[] => [scored(table, false)];

function deal(deal: number, dealer: number, options: Options, chance: Chance): GameEvent[] {
  const deck = chance.deck(deal);
  const fromTheTop = deck.slice(0, HAND).reverse();
  const buried = options.jack_up === "buried" ? fromTheTop.findIndex((it) => it[0] !== JACK) : 0;
  return [{ type: "deal_started", deal, dealer, deck, ...(buried > 0 && { buried }) }];
}

function scored({ taken, bonuses }: Pisti, playedOut: boolean): GameEvent {
  const teams = taken.map((cards, team): PistiScore => {
    const of = (start: Card) => points(cards.filter((card) => card.startsWith(start)));
    const majority = playedOut && cards.length > taken[1 - team].length ? MAJORITY : 0;
    return {
      cards: cards.length,
      aces: of("A"),
      jacks: of(JACK),
      two_of_clubs: of("2C"),
      ten_of_diamonds: of("TD"),
      majority,
      pistis: bonuses[team],
      total: points(cards) + majority + bonuses[team],
    };
  });
  return { type: "deal_scored", teams };
}
