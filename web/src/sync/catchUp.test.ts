import { expect, test, vi } from "vitest";
import { catchUp, isPrefix } from "./catchUp";

vi.mock("../domain/view", () => ({ applyEvent: (_, event) => ({ version: event.seq }) }));

const event = (seq, at = `time ${seq}`) => ({ seq, at });
const frame = (seq, at) => ({ name: "", data: event(seq, at) });
const heartbeat = (version) => ({ name: "heartbeat", data: { version } });
const HELD = { view: { version: 2 }, events: [event(1), event(2)] };

test.each([
  ["new events are applied, after a repeated one", [frame(2), frame(3), frame(4)], 4, false, false],
  ["other messages change nothing", [heartbeat(2), { name: "clock", data: {} }], 2, false, false],
  ["an event out of turn is a gap", [frame(3), frame(5)], 3, true, false],
  ["a heartbeat from further on is a gap", [heartbeat(3)], 2, true, false],
  ["a shorter log has diverged", [heartbeat(1)], 2, false, true],
  ["nothing is applied on top of a changed event", [frame(2, "later"), frame(3)], 2, false, true],
])("%s", (_, frames, version, gap, diverged) => {
  const next = catchUp(HELD, frames, 0);

  expect(next).toMatchObject({ view: { version }, events: { length: version }, gap, diverged });
});

test("a log extends the held events only if it has every one of them", () => {
  const logs = [[event(1), event(2), event(3)], [event(1)], [event(1), event(2, "later")]];

  expect(logs.map((log) => isPrefix(HELD.events, log))).toEqual([true, false, false]);
});
