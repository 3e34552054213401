import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { View } from "../domain/types";

/** A server with one table, which each test changes by hand. */
const server = vi.hoisted(() => ({ table: {} as Record<string, unknown>, heard: [] as string[] }));

vi.mock("./request", () => ({
  async request(method: string, path: string, options?: { body?: { type?: string } }) {
    if (method === "GET") return path === "/quick-match" ? { games: {} } : { ...server.table };
    server.heard.push(options?.body?.type ?? "ask");
    if (options?.body?.type && server.table.table) throw { status: 422, code: "already_dealt" };
    return { ...server.table };
  },
}));
vi.mock("./cut", () => ({
  async cut(view: View) {
    server.heard.push("cut");
    server.table.uncut = view.uncut.filter((seat) => seat !== view.you);
  },
}));

const page = Object.assign(new EventTarget(), { hidden: false });
vi.stubGlobal("document", page);
const { attend, ending, search, amend, stop } = await import("./quickMatch");

const WAITING = { id: "t", you: 0, status: "waiting", uncut: [0], table: null, result: null };
const FULL = { status: "cutting", uncut: [0, 1] };
const DEALT = { status: "playing", uncut: [], table: {} };
const CALLED_OFF = { status: "over", result: {} };

/** What the server hears in the next two seconds, once the table has changed so. */
async function after(change: object): Promise<string[]> {
  Object.assign(server.table, change);
  server.heard = [];
  await vi.advanceTimersByTimeAsync(2000);
  return [...new Set(server.heard)];
}

beforeEach(async () => {
  vi.useFakeTimers();
  page.hidden = false;
  server.table = { ...WAITING };
  attend("pisti");
  await after({});
});

afterEach(async () => {
  stop();
  await after(WAITING);
  vi.useRealTimers();
});

test("once it has cut it asks no more, and ends at the deal", async () => {
  expect(await after(FULL)).toEqual(["ask", "cut"]);
  expect(await after(DEALT)).toEqual([]);
  expect(ending.value).toEqual({ why: "dealt", id: "t", attending: true });
});

test("it doesn't cut for somebody who is playing meanwhile until they come", async () => {
  amend({ attending: false });
  expect(await after(FULL)).toEqual(["ask"]);
  amend({ attending: true });
  expect(await after({})).toEqual(["cut"]);
});

test("a call that goes unanswered ends the search", async () => {
  amend({ attending: false });
  await after(FULL);
  expect(await after(CALLED_OFF)).toEqual([]);
  expect(ending.value).toEqual({ why: "missed" });
});

test("when the other leaves a full table, it takes back its cut by leaving too, and asks again", async () => {
  await after(FULL);
  expect(await after({ status: "waiting", uncut: [] })).toEqual(["leave", "ask"]);
  expect(search.value?.letDown).toBe(true);
});

test("a hidden page gives its seat up, and asks again when it is shown", async () => {
  page.hidden = true;
  expect(await after({})).toEqual(["leave"]);
  expect(await after({})).toEqual([]);
  page.hidden = false;
  expect(await after({})).toEqual(["ask"]);
});

test("stopping too late leads to the game that was dealt", async () => {
  await after(FULL);
  Object.assign(server.table, DEALT);
  stop();
  await after({});
  expect(ending.value).toMatchObject({ why: "dealt", id: "t" });
});
