/** Remembers across a reload whether the score between two deals has been read. */

import type { PublicEvent, View } from "../domain/types";
import { loadLocal, saveLocal } from "../lib/localStorage";
import { isMoveEvent } from "./timing";

/** How many matches are remembered. */
const KEPT = 20;

export function markScoreRead({ id, version }: View): void {
  const others = Object.entries(loadLocal("scoresRead")).filter(([game]) => game !== id);
  saveLocal("scoresRead", Object.fromEntries([...others.slice(1 - KEPT), [id, version]]));
}

/** The end of the last deal, if you have neither read its score nor moved since. */
export function unreadScore({ id, you, result }: View, events: PublicEvent[]): PublicEvent | null {
  const last = events
    .filter((event) => event.type === "deal_scored" || (isMoveEvent(event) && event.seat === you))
    .at(-1);
  if (you === null || result || last?.type !== "deal_scored") return null;
  return loadLocal("scoresRead")[id] === last.seq ? null : last;
}
