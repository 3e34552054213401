/** Server-sent events over fetch, since EventSource can't send a token or tell why it failed. */

import { retry } from "../api/retry";
import { request } from "./request";

/** `name` is empty for an event of the game. */
export type Frame = { name: string; data: unknown };

/** Tries until the server answers. `roundTrip` is how long the attempt that succeeded took. */
export function openStream(path: () => string, signal: AbortSignal, onFailure: () => void) {
  const headers = { Accept: "text/event-stream" };
  const open = async (signal: AbortSignal) => {
    const began = performance.now();
    const body = await request<ReadableStream>("GET", path(), { headers, signal });
    return { reader: body.getReader(), roundTrip: performance.now() - began };
  };
  return retry(open, signal, onFailure);
}

/** Passes on the frames of each read together, until the stream ends or is cancelled. */
export async function readStream(
  reader: ReadableStreamDefaultReader,
  signal: AbortSignal,
  onFrames: (frames: Frame[]) => void,
): Promise<void> {
  const decoder = new TextDecoder();
  let rest = "";
  for (;;) {
    const read = await reader.read().catch(() => null);
    if (!read || read.done || signal.aborted) return;
    const blocks = (rest + decoder.decode(read.value, { stream: true })).split(/\r?\n\r?\n/);
    rest = blocks.pop() as string;
    onFrames(blocks.flatMap(parse));
  }
}

function parse(block: string): Frame[] {
  // Not `.` and `$`, which also stop at separators that a name may hold.
  const field = (name: string) => block.match(`(?:^|\n)${name}: ?([^\r\n]*)`)?.[1];
  const data = field("data");
  return data ? [{ name: field("event") ?? "", data: JSON.parse(data) }] : [];
}
