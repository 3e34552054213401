import type { LogEntry } from "../../../domain/events";
import type { Card, PublicEvent } from "../../../domain/types";
import { FACE_DOWN, HAND } from "./laws";

declare module "../../../domain/events" {
  interface SecretGameEvents {
    pisti:
      | { type: "deal_started"; deal: number; dealer: number; deck: Card[]; buried?: number }
      | { type: "hands_dealt"; hands: Card[][] };
  }
}

export function redact(entry: LogEntry, viewer: number | null): PublicEvent | undefined {
  const { seq, at } = entry;
  const own = "seat" in entry && entry.seat === viewer;
  const hand = "hands" in entry && viewer !== null && { hand: entry.hands[viewer] };
  switch (entry.type) {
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
  }
}
