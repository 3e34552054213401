import { definitions } from "./definition";
import type { LogEntry } from "./events";
import { rulesOf } from "./rules";
import { laterTerms } from "./terms";
import type { PublicEvent } from "./types";

/** An event as one seat may know it. A viewer of null is a spectator. `applyEvent` gives the view. */
export function redact(entry: LogEntry, viewer: number | null): PublicEvent {
  const { seq, at } = entry;
  switch (entry.type) {
    case "game_created": {
      const { type, id, game, options, seats, host, commitment, invite } = entry;
      return {
        ...{ seq, at, type, id, game, options, seats, host, commitment },
        clock: entry.clock ?? null,
        offline: entry.offline ?? false,
        ...laterTerms(entry),
        ...(invite && viewer !== null && { invite }),
      };
    }
    case "hint_given":
      return entry.seat === viewer ? entry : { seq, at, type: entry.type, seat: entry.seat };
  }
  // An event doesn't name its game, but no two games hide parts of the same type of event.
  for (const { id } of definitions) {
    const redacted = rulesOf(id).redact(entry, viewer);
    if (redacted) return redacted;
  }
  return entry as PublicEvent;
}
