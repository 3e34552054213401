/** Brings the events that the device holds level with the server's log. No I/O. */

import type { PublicEvent, View } from "../domain/types";
import { applyEvent } from "../domain/view";
import type { Frame } from "./stream";

/** `view` is always exactly what `events` lead to. */
export type Position = { view: View | null; events: PublicEvent[] };

export type CatchUp = Position & {
  /** The server has events that never arrived. A new connection fetches them. */
  gap: boolean;
  /** The server's log is shorter than the device's, or differs, as after a restore from backup. */
  diverged: boolean;
};

/** Applies each event that comes next, and compares those already held with the device's copy. */
export function catchUp({ view, events }: Position, frames: Frame[], you: number | null): CatchUp {
  let gap = false;
  let diverged = false;
  for (const { name, data } of frames) {
    if (name === "heartbeat") {
      const { version } = data as { version: number };
      diverged ||= version < events.length;
      gap ||= version > events.length;
    }
    if (name) continue;
    const event = data as PublicEvent;
    if (event.seq <= events.length) diverged ||= event.at !== events[event.seq - 1].at;
    else if (event.seq > events.length + 1) gap = true;
    else if (!diverged) [view, events] = [applyEvent(view, event, you), [...events, event]];
  }
  return { view, events, gap, diverged };
}

/** A connection asks for the last held event again, so that a diverged log is noticed. */
export const resumeAfter = (events: PublicEvent[]): number => Math.max(events.length - 1, 0);

export const isPrefix = (held: PublicEvent[], log: PublicEvent[]): boolean =>
  held.every((event, index) => event.at === log[index]?.at);
