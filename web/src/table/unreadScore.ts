/** Remembers across a reload whether the score between two deals has been read. */

import type { PublicEvent, View } from "../domain/types";
import { loadLocal, saveLocal } from "../lib/localStorage";
import { tableOf } from "./definition";
import { isMoveEvent } from "./timing";

/** How many matches are remembered. */
const KEPT = 20;

export function markScoreRead({ id, version }: View): void {
  const others = Object.entries(loadLocal("scoresRead")).filter(([game]) => game !== id);
  saveLocal("scoresRead", Object.fromEntries([...others.slice(1 - KEPT), [id, version]]));
}

/** The end of the last deal, if you have neither read its score nor moved since. */
export function unreadScore(view: View, events: PublicEvent[]): PublicEvent | null {
  const { id, you, result } = view;
  const { dealEnd } = tableOf(view.game);
  const last = events
    .filter((event) => event.type === dealEnd || (isMoveEvent(event) && event.seat === you))
    .at(-1);
  if (you === null || result || !last || last.type !== dealEnd) return null;
  return loadLocal("scoresRead")[id] === last.seq ? null : last;
}
