import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Problem, unreachable } from "../api/problem";
import { keepConnected } from "./connection";

const never = () => new Promise(() => {});

beforeEach(() => {
  vi.useFakeTimers();
  const window = new EventTarget();
  vi.stubGlobal("addEventListener", window.addEventListener.bind(window));
  vi.stubGlobal("dispatchEvent", window.dispatchEvent.bind(window));
  vi.stubGlobal("document", Object.assign(new EventTarget(), { hidden: false }));
});
afterEach(() => void vi.useRealTimers());

function session(connect) {
  const [closing, start] = [new AbortController(), performance.now()];
  const [state, began, signals] = [{ connection: "live" }, [], []];
  const setState = (changes) => void Object.assign(state, changes);
  keepConnected({ closed: closing.signal, state: () => state, setState }, (connection) => {
    began.push(performance.now() - start);
    signals.push(connection.signal);
    return connect(connection);
  });
  const open = () => signals.filter((it) => !it.aborted).length;
  return { state, began, open, close: () => closing.abort() };
}

function setHidden(hidden) {
  document.hidden = hidden;
  document.dispatchEvent(new Event("visibilitychange"));
}

test.each([
  ["ends", () => Promise.resolve()],
  ["fails", () => Promise.reject(unreachable())],
])("a connection that %s at once is made again twice a second", async (_, connect) => {
  const { began, state } = session(connect);

  await vi.advanceTimersByTimeAsync(1200);

  expect(began).toEqual([0, 500, 1000]);
  expect(state.connection).toBe("connecting");
});

test("a connection that lasted is replaced without a pause", async () => {
  const { began } = session(() => new Promise((end) => setTimeout(end, 3000)));

  await vi.advanceTimersByTimeAsync(3010);

  expect(began).toEqual([0, expect.closeTo(3000, -1)]);
});

test("a refusal is shown, and is tried again only when the network changes", async () => {
  const problem = new Problem("not_found", "", 404);
  const { began, state } = session(() => Promise.reject(problem));

  await vi.advanceTimersByTimeAsync(5000);
  dispatchEvent(new Event("online"));

  expect(state).toEqual({ connection: "away", problem });
  expect(began).toEqual([0, 5000]);
});

test("a hidden page holds no connection, and a visible one exactly one", async () => {
  const { began, open } = session(
    ({ signal }) => new Promise((end) => signal.addEventListener("abort", end)),
  );

  setHidden(true);
  await vi.advanceTimersByTimeAsync(2000);
  expect(open()).toBe(0);

  setHidden(false);
  dispatchEvent(new Event("online"));
  await vi.advanceTimersByTimeAsync(2000);
  expect([open(), began]).toEqual([1, [0, 2000, 2000]]);
});

test("a closed session never connects again", async () => {
  const { began, open, close } = session(never);

  close();
  dispatchEvent(new Event("online"));
  setHidden(false);
  await vi.advanceTimersByTimeAsync(2000);

  expect([open(), began]).toEqual([0, [0]]);
});
