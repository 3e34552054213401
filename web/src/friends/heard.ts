/** Loaded with every table, since a stream's first signals come before any lazy part is here. */

import type { Shape } from "../api/sent";
import type { Seat } from "../rules/types";
import type { Session } from "../sync/session";
import { type Watched, watched } from "../sync/watched";

export type Presence = { seats: number[]; watching: number };
export type Rematch = Shape<"Rematch">;
export type Heard = { presence?: Presence; rematch?: Rematch };

const heard = new WeakMap<Session, Watched<Heard>>();

/** The latest of each signal that says how things stand. */
export function heardBy(session: Session): Watched<Heard> {
  let latest = heard.get(session);
  if (!latest) {
    const made = watched<Heard>({});
    for (const name of ["presence", "rematch"])
      session.onSignal(name, (data) => made.set({ ...made.value, [name]: data }));
    latest = made;
    heard.set(session, made);
  }
  return latest;
}

/** Whether more than one seat is a person's, or open for one. */
export const hasCompany = ({ seats }: { seats: Seat[] }): boolean =>
  seats.filter((seat) => seat.kind !== "bot").length > 1;
