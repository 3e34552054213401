import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { afterFirstCard, expectFirstCard, stopWaiting } from "./firstCard";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  stopWaiting();
  vi.useRealTimers();
});

test("each deal holds work back until its first card, however often it is announced", async () => {
  const work = vi.fn();
  for (const done of [0, 1]) {
    expectFirstCard();
    afterFirstCard().then(work);
    expectFirstCard();
    await vi.advanceTimersByTimeAsync(6000);
    expect(work).toHaveBeenCalledTimes(done);

    stopWaiting();
    await vi.advanceTimersByTimeAsync(1);
    expect(work).toHaveBeenCalledTimes(done + 1);
  }
});

test("a deal that hangs holds work back for ten seconds at most", async () => {
  const work = vi.fn();
  expectFirstCard();
  afterFirstCard().then(work);

  await vi.advanceTimersByTimeAsync(10_000);

  expect(work).toHaveBeenCalledOnce();
});
