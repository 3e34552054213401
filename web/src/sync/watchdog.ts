/** Ends a connection that is silent for longer than the server said it would be. */

import { reachable } from "../api/reachable";
import type { Frame } from "./stream";

const MARGIN = 400;

export type Watchdog = ReturnType<typeof watchdog>;

/** `roundTrip` is the milliseconds that the connection took to open. */
export function watchdog(connection: AbortController, roundTrip: number) {
  let timer: ReturnType<typeof setTimeout>;
  let gap = 1000;

  function allow(ms: number) {
    clearTimeout(timer);
    timer = setTimeout(() => {
      if (connection.signal.aborted) return;
      reachable.set(false);
      dropIdleConnections();
      connection.abort();
    }, ms + MARGIN);
  }

  allow(gap);
  return {
    /** A heartbeat says when the next is due. After an event, that is in a second. */
    heard(frames: Frame[]) {
      for (const { name, data } of frames)
        if (!name || name === "heartbeat") gap = ((data as { next?: number }).next ?? 1) * 1000;
      allow(gap);
    },
    /** A command has just left, so its events are due, however slow the heartbeats have become. */
    expect: () => allow(Math.max(roundTrip * 2, 1000)),
  };
}

/**
 * What killed the connection has likely killed the browser's idle ones too, and each would cost an
 * attempt. Aborting a request closes its connection.
 */
function dropIdleConnections(): void {
  for (let left = 9; left; left--) {
    const credentials = left % 3 ? "same-origin" : "omit";
    const signal = AbortSignal.timeout(100);
    fetch("/healthz", { cache: "no-store", credentials, signal }).catch(() => {});
  }
}
