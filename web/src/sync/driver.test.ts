import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { peek, read } from "./db";
import { startDriver } from "./driver";
import { driveOffline } from "./offline";
import { driveOnline } from "./online";

vi.mock("./db", () => ({ read: vi.fn(), peek: vi.fn() }));
vi.mock("./online", () => ({ driveOnline: vi.fn(async () => async () => "online") }));
vi.mock("./offline", () => ({
  loadRules: async () => {},
  driveOffline: vi.fn(() => async () => "offline"),
}));

const OWN = { entries: ["stored"] };
const NOT_FOUND = { problem: { code: "not_found" } };

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.clearAllMocks();
});

/** Opens a game on a device whose store answers with `stored` after `ms`. */
async function open(ms, stored, known = undefined) {
  peek.mockReturnValue(known);
  read.mockReturnValue(new Promise((resolve) => setTimeout(resolve, ms, stored)));
  const state = {};
  const setState = (changes) => Object.assign(state, changes);
  const starting = startDriver({ id: "game", closed: new AbortController().signal, setState });
  await vi.advanceTimersByTimeAsync(known ? ms : 0);
  return { state, send: await starting, online: driveOnline.mock.lastCall?.[0] };
}

test("an offline game that the page knows opens as it is stored now, without asking the server", async () => {
  const { send, online } = await open(10, OWN, { entries: ["stale"] });

  expect([await send(), online, driveOffline.mock.lastCall[1]]).toEqual([
    "offline",
    undefined,
    OWN,
  ]);
});

test("an offline game from a slow store takes over, and is never said to be missing", async () => {
  const { send, online, state } = await open(3000, OWN);

  online.setState(NOT_FOUND);
  expect(state).toEqual({});
  await vi.advanceTimersByTimeAsync(3000);

  expect([await send(), online.closed.aborted, state]).toEqual([
    "offline",
    true,
    { problem: null, connection: "connecting" },
  ]);
});

test("an online game plays without waiting for the store, and its refusal waits for the store", async () => {
  const { send, online, state } = await open(3000, undefined);
  expect(await send()).toBe("online");

  online.setState(NOT_FOUND);
  await vi.advanceTimersByTimeAsync(3000);

  expect(state).toEqual(NOT_FOUND);
});
