import { useEffect, useState } from "preact/hooks";
import type { PublicEvent } from "../../../domain/types";
import { steadyNow } from "../../../lib/clock";
import type { Session } from "../../../sync/session";
import { isMoveEvent } from "../../../table/timing";

export const LOW_TIME_SECONDS = 10;

/** The whole seconds that this seat has left, while its clock runs. */
export function useSecondsLeft({ state }: Session, seat: number | null): number | null {
  const { view, deadline, pending, connection } = state;
  const running =
    seat !== null &&
    view?.turn === seat &&
    view.seats[seat].kind === "human" &&
    !view.away?.includes(seat);
  // Server downtime doesn't count against a player, so the clock is hidden while disconnected.
  const left =
    running && deadline && !pending && connection === "live" ? deadline - steadyNow() : null;
  const [, tick] = useState({});
  useEffect(() => {
    const timer = left && left > 0 ? setTimeout(() => tick({}), left % 1000 || 1000) : undefined;
    return () => clearTimeout(timer);
  });
  return left === null ? null : Math.max(Math.ceil(left / 1000), 0);
}

/** How many of a person's latest moves in a row the computer made for them. */
export function timedOutMoves(events: PublicEvent[], seat: number | null): number {
  let count = 0;
  for (let at = events.length - 1; at >= 0; at--) {
    const event = events[at];
    if (event.type === "player_returned" && event.seat === seat) break;
    if (!isMoveEvent(event) || event.seat !== seat) continue;
    if (!event.engine) break;
    count++;
  }
  return count;
}
