/** Loaded with every table, since a stream's first messages arrive before any lazy component. */

import type { Shape } from "../../api/shapes";
import { type Observable, observable } from "../../lib/observable";
import type { Session } from "../../sync/session";

export type Presence = { seats: number[]; watching: number };
export type Rematch = Shape<"Rematch">;
type LiveStatus = { presence?: Presence; rematch?: Rematch };

const statuses = new WeakMap<Session, Observable<LiveStatus>>();

/** The latest presence and rematch messages of a session. */
export function liveStatusOf(session: Session): Observable<LiveStatus> {
  let latest = statuses.get(session);
  if (!latest) {
    const created = observable<LiveStatus>({});
    for (const name of ["presence", "rematch"])
      session.onMessage(name, (data) => created.set({ ...created.value, [name]: data }));
    latest = created;
    statuses.set(session, created);
  }
  return latest;
}
