/** What follows from a move in Piles. */

import { colour } from "../../../domain/cards";
import type { Chance } from "../../../domain/chance";
import { Illegal } from "../../../domain/commands";
import type { EventOf, GameEvent } from "../../../domain/events";
import type { Move, Options, PilesScore } from "../../../domain/types";
import { castlePoints, HAND, mayCover, PILES, points, SEATS, strength, tops, value } from "./laws";
import type { Piles } from "./state";

const TURNS = SEATS * HAND;

export function start(seats: number, _options: Options, chance: Chance): GameEvent[] {
  const [dealer, deck] = [chance.dealer(seats), chance.deck(1)];
  const hands = [...Array(seats).keys()].map((seat) =>
    deck.slice(0, TURNS).filter((_, at) => (dealer + 1 + at) % seats === seat),
  );
  return [{ type: "castle_built", dealer, castle: deck.slice(TURNS), hands }];
}

export function move(table: Piles, { cover }: Options, move: Move, chance: Chance): GameEvent[] {
  const seat = table.turn;
  if (move.type === "skip") {
    const turn = TURNS - table.hands.flat().length + 1;
    return [{ type: "turn_skipped", seat, card: chance.forfeit(turn, table.hands[seat]) }];
  }
  const { card, pile } = move;
  const shown = tops(table.castle);
  if (pile === undefined || !Number.isInteger(pile) || pile < 0 || pile >= PILES) {
    throw new Illegal(
      "no_such_pile",
      `Say which \`pile\` the card goes on, from 0 to ${PILES - 1}.`,
    );
  }
  if (!mayCover(card, pile, shown, cover)) {
    throw new Illegal(
      "value_too_low",
      `${card} counts ${strength(card, pile, shown, cover)} on pile ${pile}, and must beat ` +
        `${shown[pile]}, which counts ${value(shown[pile], pile, shown)}.`,
    );
  }
  return [{ type: "card_played", seat, card, pile }];
}

export const moveOf = (event: EventOf<"card_played" | "turn_skipped">): Move =>
  event.type === "turn_skipped"
    ? { type: "skip" }
    : { type: "play", card: event.card, pile: event.pile };

export function proceed(table: Piles): GameEvent[] | null {
  if (table.hands.some((hand) => hand.length)) return [];
  return table.scored ? null : abandon(table);
}

export function abandon({ castle, colours, forfeits: lost }: Piles): GameEvent[] {
  const teams = lost.map((forfeits, team): PilesScore => {
    const own = colours?.[team] ?? null;
    const [inCastle, forfeited] = own ? [castlePoints(castle, own), points(forfeits, own)] : [0, 0];
    return {
      colour: own,
      piles: tops(castle).filter((top) => colour(top) === own).length,
      castle_points: inCastle,
      forfeits,
      forfeit_points: forfeited,
      total: inCastle + forfeited,
    };
  });
  return [{ type: "castle_scored", teams }];
}
