/** Chooses who runs a game: this device if it holds the deck, and otherwise the server. */

import { unreachable } from "../api/problem";
import { peek, read } from "./db";
import type { DbSchema } from "./dbSchema";
import { justCreated } from "./games";
import { driveOnline } from "./online";
import type { Driver, SessionContext } from "./session";
import { justCarried, storageError } from "./status";

/** An id doesn't say which, so unless this page knows, the server and the store are both asked. */
export async function startDriver(context: SessionContext): Promise<Driver> {
  const { id, key, closed, setState } = context;
  if (key) return driveOnline(context);
  const stored = justCreated.has(id) ? Promise.resolve(undefined) : read("offline", id);
  const own = peek("offline", id) && (await stored);
  if (own) return startOffline(context, own);

  const online = new AbortController();
  let asking = true;
  let driver = driveOnline({
    ...context,
    closed: online.signal,
    setState(changes) {
      // The server's "not found" is not the answer until the store has given its own. Nor is
      // its position in a carried game, which the device may have played on from.
      if (changes.problem || (asking && changes.view?.carried))
        stored.then((own) => own || setState(changes));
      else if (!online.signal.aborted) setState(changes);
    },
  });
  function takeOver(own?: DbSchema["offline"]) {
    if (!own || online.signal.aborted) return;
    online.abort();
    setState({ problem: null, connection: "connecting" });
    driver = startOffline(context, own);
  }
  stored.then(takeOver).then(() => (asking = false));
  const unsubscribe = storageError.subscribe(
    (error) => error || read("offline", id).then(takeOver),
  );
  online.signal.addEventListener("abort", unsubscribe);
  const carried = justCarried.subscribe((game) => game?.id === id && takeOver(peek("offline", id)));
  online.signal.addEventListener("abort", carried);
  closed.addEventListener("abort", () => online.abort());
  if (closed.aborted) online.abort();
  return async (command) => (await driver)(command);
}

async function startOffline(context: SessionContext, own: DbSchema["offline"]): Promise<Driver> {
  const offline = await import("./offline")
    .then((it) => it.loadRules().then(() => it))
    .catch(() => null);
  if (!offline) context.setState({ connection: "away", problem: unreachable() });
  return offline?.driveOffline(context, own) ?? (async () => {});
}
