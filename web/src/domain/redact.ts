import { FACE_DOWN, HAND } from "../games/pisti/rules/laws";
import type { LogEntry } from "./events";
import type { PublicEvent } from "./types";

/** An event as one seat may know it. A viewer of null is a spectator. `applyEvent` gives the view. */
export function redact(entry: LogEntry, viewer: number | null): PublicEvent {
  const { seq, at } = entry;
  const own = "seat" in entry && entry.seat === viewer;
  const hand = "hands" in entry && viewer !== null && { hand: entry.hands[viewer] };
  switch (entry.type) {
    case "game_created": {
      const { type, id, game, options, seats, host, commitment, invite } = entry;
      return {
        ...{ seq, at, type, id, game, options, seats, host, commitment },
        clock: entry.clock ?? null,
        offline: entry.offline ?? false,
        ...(invite && viewer !== null && { invite }),
      };
    }
    case "turn_skipped": {
      const { type, seat, card, engine } = entry;
      return { seq, at, type, seat, ...(own && { card }), ...(engine && { engine }) };
    }
    case "hint_given":
      return own ? entry : { seq, at, type: entry.type, seat: entry.seat };
    case "pile_taken": {
      const { type, seat, cards, bonus } = entry;
      return own ? entry : { seq, at, type, seat, cards, bonus };
    }
    case "deal_started": {
      const { type, deal, dealer, deck, buried = 0 } = entry;
      const [top, ...jacks] = deck.slice(FACE_DOWN - buried, HAND);
      return { seq, at, type, deal, dealer, top, buried: jacks.reverse() };
    }
    case "hands_dealt":
      return { seq, at, type: entry.type, ...hand };
    case "castle_built":
      return { seq, at, type: entry.type, dealer: entry.dealer, castle: entry.castle, ...hand };
  }
  return entry;
}
