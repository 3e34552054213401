import { expect, test, vi } from "vitest";

const HOUR = 3_600_000;

test("a countdown ignores a corrected clock, and counts the time that the phone slept", async () => {
  const page = Object.assign(new EventTarget(), { hidden: false });
  vi.stubGlobal("document", page);
  vi.useFakeTimers();
  const { steadyNow } = await import("./clock");
  const began = steadyNow();
  const hide = (hidden: boolean) =>
    Object.assign(page, { hidden }).dispatchEvent(new Event("visibilitychange"));

  vi.setSystemTime(Date.now() + HOUR);
  vi.advanceTimersByTime(1000);
  expect(steadyNow() - began).toBe(1000);

  hide(true);
  vi.setSystemTime(Date.now() + HOUR);
  hide(false);
  expect(steadyNow() - began).toBe(1000 + HOUR);
});
