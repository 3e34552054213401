import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Problem, unreachable } from "./problem";
import { retry } from "./retry";

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("removeEventListener", () => {});
});
afterEach(() => void vi.useRealTimers());

const never = () => new Promise(() => {});
const after = (ms, value) => new Promise((resolve) => setTimeout(resolve, ms, value));

/** The moments at which attempts began, and what `retry` had given after `ms`. */
async function run(ms, answer) {
  const [start, began, signals] = [Date.now(), [], []];
  let outcome: unknown;
  const note = (it) => {
    outcome = it;
  };
  retry((signal) => {
    began.push(Date.now() - start);
    signals.push(signal);
    return answer(began.at(-1));
  }).then(note, note);
  await vi.advanceTimersByTimeAsync(ms);
  return { began, outcome, open: signals.filter((it) => !it.aborted).length };
}

test("a dead network is tried every second, on two connections at most", async () => {
  expect(await run(3500, never)).toEqual({ began: [0, 1000, 2000, 3000], open: 2 });
});

test("the first attempt after the network's return wins, and the others are given up", async () => {
  const back = (at) => (at < 2100 ? never() : after(50, "answer"));

  expect(await run(9000, back)).toEqual({
    began: [0, 1000, 2000, 3000],
    outcome: "answer",
    open: 1,
  });
});

test("a network slower than the retries still gets its answer", async () => {
  expect((await run(4000, (at) => after(3500, at))).outcome).toBe(0);
});

test("a failure is tried again, but no sooner than the server asks", async () => {
  const busy = new Problem("rate_limited", "", 429, { retryAfter: 5 });

  const { began } = await run(6500, (at) => Promise.reject(at ? busy : unreachable()));

  expect(began).toEqual([0, 1000, 6000]);
});

test("a refusal is final", async () => {
  const refusal = new Problem("not_your_turn", "", 422);

  expect(await run(5000, () => Promise.reject(refusal))).toMatchObject({
    began: [0],
    outcome: refusal,
  });
});

test("a screen is told that the archive is away, while a write waits for it", async () => {
  const away = new Problem("archive_away", "", 503, { retryAfter: 30 });
  const refuse = () => Promise.reject(away);

  await expect(retry(refuse, undefined, () => {})).rejects.toBe(away);
  expect(await run(31_000, refuse)).toMatchObject({ began: [0, 30_000], outcome: undefined });
});
