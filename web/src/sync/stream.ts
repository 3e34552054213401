/** Server-sent events over fetch, since EventSource can't send a token or tell why it failed. */

import { reachable } from "../api/reachable";
import { retry } from "../api/retry";
import { request } from "./request";

/** The server sends a heartbeat every second, so this much silence is a dead connection. */
const SILENCE_TIMEOUT = 1400;

/** `name` is empty for an event of the game. */
export type Frame = { name: string; data: unknown };

/** Connects, and passes on the frames of each read together, until the stream ends or dies. */
export async function readStream(
  path: () => string,
  signal: AbortSignal,
  onFrames: (frames: Frame[]) => void,
  onFailure: () => void,
): Promise<void> {
  const headers = { Accept: "text/event-stream" };
  const open = (signal: AbortSignal) => request<ReadableStream>("GET", path(), { headers, signal });
  const reader = (await retry(open, signal, onFailure)).getReader();
  const disconnect = () => reader.cancel().catch(() => {});
  const decoder = new TextDecoder();
  let rest = "";
  for (;;) {
    const timer = setTimeout(() => {
      reachable.set(false);
      dropIdleConnections();
      disconnect();
    }, SILENCE_TIMEOUT);
    const read = await reader.read().catch(() => null);
    clearTimeout(timer);
    if (!read || read.done || signal.aborted) return;
    const blocks = (rest + decoder.decode(read.value, { stream: true })).split(/\r?\n\r?\n/);
    rest = blocks.pop() as string;
    try {
      onFrames(blocks.flatMap(parse));
    } catch (error) {
      disconnect();
      return reportError(error);
    }
  }
}

/**
 * What killed the stream has likely killed the browser's idle connections too, and each would cost
 * an attempt. Aborting a request closes its connection.
 */
function dropIdleConnections(): void {
  for (let left = 9; left; left--) {
    const credentials = left % 3 ? "same-origin" : "omit";
    const signal = AbortSignal.timeout(100);
    fetch("/healthz", { cache: "no-store", credentials, signal }).catch(() => {});
  }
}

function parse(block: string): Frame[] {
  // Not `.` and `$`, which also stop at separators that a name may hold.
  const field = (name: string) => block.match(`(?:^|\n)${name}: ?([^\r\n]*)`)?.[1];
  const data = field("data");
  return data ? [{ name: field("event") ?? "", data: JSON.parse(data) }] : [];
}
