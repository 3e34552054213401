import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { watchdog } from "./watchdog";

const slow = { name: "heartbeat", data: { version: 1, next: 25 } };

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("fetch", async () => {});
});
afterEach(() => void vi.useRealTimers());

test.each([
  ["nothing", [], false, 50, 1400],
  ["a slow heartbeat", [slow], false, 50, 25_400],
  ["a reaction at an idle table", [slow, { name: "reaction", data: {} }], false, 50, 25_400],
  ["an event", [slow, { name: "", data: { seq: 2 } }], false, 50, 1400],
  ["a command at an idle table", [slow], true, 50, 1400],
  ["a command on a slow network", [slow], true, 2000, 4400],
])("after %s, silence ends the connection in time", (_, frames, sends, roundTrip, allowed) => {
  const connection = new AbortController();
  const silence = watchdog(connection, roundTrip);
  for (const frame of frames) silence.heard([frame]);
  if (sends) silence.expect();

  vi.advanceTimersByTime(allowed - 1);
  expect(connection.signal.aborted).toBe(false);
  vi.advanceTimersByTime(1);
  expect(connection.signal.aborted).toBe(true);
});
