/** Loaded with every table, since a stream's first signals come before any lazy part is here. */

import type { Shape } from "../../api/shapes";
import type { Seat } from "../../domain/types";
import { type Observable, observable } from "../../lib/observable";
import type { Session } from "../../sync/session";

export type Presence = { seats: number[]; watching: number };
export type Rematch = Shape<"Rematch">;
export type LiveStatus = { presence?: Presence; rematch?: Rematch };

const statuses = new WeakMap<Session, Observable<LiveStatus>>();

/** The latest of each signal that says how things stand. */
export function liveStatusOf(session: Session): Observable<LiveStatus> {
  let latest = statuses.get(session);
  if (!latest) {
    const made = observable<LiveStatus>({});
    for (const name of ["presence", "rematch"])
      session.onMessage(name, (data) => made.set({ ...made.value, [name]: data }));
    latest = made;
    statuses.set(session, made);
  }
  return latest;
}

/** Whether more than one seat is a person's, or open for one. */
export const isMultiplayer = ({ seats }: { seats: Seat[] }): boolean =>
  seats.filter((seat) => seat.kind !== "bot").length > 1;
