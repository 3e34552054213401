import type { LogEntry } from "../../../domain/events";
import type { Card, PublicEvent } from "../../../domain/types";

declare module "../../../domain/events" {
  interface SecretGameEvents {
    piles: { type: "castle_built"; dealer: number; castle: Card[]; hands: Card[][] };
  }
}

export function redact(entry: LogEntry, viewer: number | null): PublicEvent | undefined {
  const { seq, at } = entry;
  const own = "seat" in entry && entry.seat === viewer;
  const hand = "hands" in entry && viewer !== null && { hand: entry.hands[viewer] };
  switch (entry.type) {
    case "turn_skipped": {
      const { type, seat, card, engine } = entry;
      return { seq, at, type, seat, ...(own && { card }), ...(engine && { engine }) };
    }
    case "castle_built":
      return { seq, at, type: entry.type, dealer: entry.dealer, castle: entry.castle, ...hand };
  }
}
