/** Keeps one connection open while a game is on screen, whatever the transport. */

import type { Problem } from "../api/problem";
import type { SessionContext } from "./session";

/** The least time between two connections, so that one that ends at once can't spin. */
const MIN_RECONNECT_GAP = 500;

/**
 * `connect` runs for as long as a connection lasts, and either side may abort it. When it ends it
 * is called again, unless the server refused it: that waits for the page or the network to change.
 */
export function keepConnected(
  { closed, state, setState }: Pick<SessionContext, "closed" | "state" | "setState">,
  connect: (connection: AbortController) => Promise<void>,
): void {
  let current: AbortController | undefined;
  let timer: ReturnType<typeof setTimeout>;

  function reconnect() {
    clearTimeout(timer);
    current?.abort();
    current = undefined;
    // HTTP/1.1 allows six connections to an origin, so a hidden tab closes its own.
    if (closed.aborted || document.hidden) return setState({ connection: "connecting" });
    const connection = new AbortController();
    const began = performance.now();
    current = connection;
    connect(connection).then(onEnd, (problem: Problem) => {
      if (connection.signal.aborted || !problem.status) onEnd();
      else setState({ problem, connection: "away" });
    });
    function onEnd() {
      if (current !== connection) return;
      if (state().connection === "live") setState({ connection: "connecting" });
      timer = setTimeout(reconnect, began + MIN_RECONNECT_GAP - performance.now());
    }
  }

  document.addEventListener("visibilitychange", reconnect, { signal: closed });
  addEventListener("online", reconnect, { signal: closed });
  addEventListener("offline", reconnect, { signal: closed });
  closed.addEventListener("abort", reconnect);
  reconnect();
}
