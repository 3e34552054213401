import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";

const [HUMAN, BOT] = [{ kind: "human" }, { kind: "bot", level: "easy" }];
const MOVE = { id: "m", type: "play", card: "7H", version: 5 };

const going = (id, more = {}) => ({
  ...{ id, game: "pisti", options: {}, seats: [HUMAN, BOT], status: "playing", version: 5 },
  ...{ your_turn: true, result: null, created_at: `2020-01-${id}T12:00:00Z`, ...more },
});
const won = (id, more = {}) =>
  going(id, {
    ...{ status: "over", version: 60, your_turn: false, result: {}, outcome: "won" },
    ...{ ended_at: `2020-01-${id}T13:00:00Z`, ...more },
  });

/** `after` runs between the server's work on a request and the arrival of its answer. */
let server: { player: string; games: object[]; uploads: string[]; after(path: string): unknown };

function answer(path, query, body, token) {
  if (path === "/players") return { id: server.player, name: "", token: server.player };
  if (token !== `Bearer ${server.player}`) return { status: 401, code: "unknown_token" };
  const wins = server.games.filter((it) => it.outcome).length;
  const pisti = { played: wins, won: wins, drawn: 0, lost: 0, streak: wins, best: wins };
  if (path === "/me") return { id: server.player, name: "", stats: { pisti } };
  if (path === "/me/games") {
    const games = server.games
      .filter((it) => query.get("status") !== "active" || !it.result)
      .sort((a, b) => b.id - a.id);
    const [from, limit] = ["cursor", "limit"].map((name) => Number(query.get(name)));
    const to = from + limit;
    return { games: games.slice(from, to), next: to < games.length ? `${to}` : null };
  }
  const id = path === "/records" ? body.id : path.split("/")[2];
  const game = server.games.find((it) => it.id === id);
  if (path === "/records") {
    server.uploads.push(id);
    if (!game) server.games.push(won(id, { offline: true }));
    return {};
  }
  if (!game || path.endsWith("/events")) return { status: 404, code: "not_found" };
  if (body?.type === "call_off")
    Object.assign(game, { status: "over", result: { reason: "called_off" } });
  else if (body) Object.assign(game, { version: 6, your_turn: false });
  return { version: game.version, events: [] };
}

const Channel = BroadcastChannel;

beforeEach(({ task }) => {
  server = { player: "ada", games: [], uploads: [], after() {} };
  class OwnChannel extends Channel {
    constructor() {
      super(task.id);
      onTestFinished(() => this.close());
    }
  }
  vi.stubGlobal("BroadcastChannel", OwnChannel);
  vi.stubGlobal("indexedDB", new IDBFactory());
  for (const name of ["addEventListener", "removeEventListener"]) vi.stubGlobal(name, () => {});
  vi.stubGlobal("reportError", (error) => expect.unreachable(error.stack));
  vi.stubGlobal("fetch", async (address, { body, headers }) => {
    const { pathname, searchParams } = new URL(address.replace("/api/v1", ""), "http://deste");
    const found = answer(pathname, searchParams, body && JSON.parse(body), headers.Authorization);
    const response = Response.json(found, { status: found.code ? found.status : 200 });
    await server.after(pathname);
    return response;
  });
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "setInterval", "clearInterval"] });
});
afterEach(() => void vi.useRealTimers());

/** A tab of a device that holds these games, with its first refresh done. */
async function openTab(...held) {
  vi.resetModules();
  (await import("../domain/definition")).definitions.push({ id: "pisti" });
  const modules = await Promise.all([
    ...[import("./db"), import("./games"), import("./outbox")],
    ...[import("./backgroundSync"), import("./pastGames"), import("./devices")],
  ]);
  const tab = Object.assign({}, ...modules);
  await tab.change("identity", "", (was) => was ?? { id: "ada", name: "", token: "ada" });
  for (const game of held) await hold(tab, game);
  await tab.refresh();
  return tab;
}

async function hold(tab, game) {
  if (game.offline) await tab.change("records", game.id, () => ({ id: game.id, events: [] }));
  await tab.change("summaries", game.id, () => game);
}

const streak = (tab) => tab.me.value.stats.pisti.streak;
const marks = async (tab) => (await tab.savedSummaries()).map((it) => it.device);
const history = async (tab) => tab.gamesSince((await tab.fetchPage()).since, {}).map((it) => it.id);

async function settle() {
  for (let turn = 0; turn < 100; turn++) await new Promise(setImmediate);
}

/** Holds back the next answer to `path`, until the returned function is called. */
function delay(path) {
  let resolve = () => {};
  const promise = new Promise((done) => (resolve = done));
  server.after = (asked) => {
    if (asked !== path) return;
    server.after = () => {};
    return promise;
  };
  return resolve;
}

const OFFLINE_WIN = won("10", { offline: true, device: "unsent" });

test.each(["/me", "/records"])(
  "an offline win counts once throughout its upload, in both tabs, when %s is answered late",
  async (path) => {
    const tabs = [await openTab(), await openTab()];
    const seen = tabs.map(() => new Set());
    for (const [at, tab] of tabs.entries()) tab.me.subscribe(() => seen[at].add(streak(tab)));
    await hold(tabs[0], OFFLINE_WIN);
    const release = delay(path);

    const steps = [tabs[1].refresh, tabs[0].backgroundSync];
    const first = steps.splice(path === "/me" ? 0 : 1, 1)[0]();
    await settle();
    await steps[0]();
    release();
    await first;
    await settle();

    expect([server.uploads, ...seen]).toEqual([["10"], new Set([1]), new Set([1])]);
  },
);

test("an offline win counts once though the answer to its upload was lost", async () => {
  const tab = await openTab(OFFLINE_WIN);
  server.after = (path) => path === "/records" && Promise.reject(new TypeError());

  await tab.backgroundSync();
  await tab.refresh();
  expect([server.games.length, streak(tab)]).toEqual([1, 1]);

  server.after = () => {};
  await tab.backgroundSync();
  expect([await marks(tab), streak(tab)]).toEqual([[undefined], 1]);
});

test("of the preset deals, only the daily one adds to the streak", async () => {
  const tab = await openTab(
    ...["daily", "practice", "challenge"].map((kind, at) =>
      won(`1${at}`, { undelivered: true, preset: { kind } }),
    ),
  );
  expect(tab.me.value.stats.pisti).toMatchObject({ won: 3, streak: 1, best: 1 });
});

test("two tabs that send the same queue count each win once", async () => {
  const [slow, quick] = [
    await openTab(OFFLINE_WIN, { ...OFFLINE_WIN, ...won("11") }),
    await openTab(),
  ];
  const seen = new Set([streak(slow)]);
  slow.me.subscribe(() => seen.add(streak(slow)));
  const release = delay("/records");

  const sending = slow.backgroundSync();
  await settle();
  await quick.backgroundSync();
  release();
  await sending;

  expect(seen).toEqual(new Set([2]));
});

test("statistics follow the server again once it has all of a carried game", async () => {
  const tab = await openTab(won("10", { undelivered: true }));
  await (await import("./profile")).setUncounted("10");
  server.games = [won("10"), won("11")];
  const view = { ...won("10"), you: 0, result: { winner: 0 } };

  await (await import("./savedGames")).saveEvents(view, [{ seq: 1, at: view.created_at }]);
  await tab.refresh();

  expect(streak(tab)).toBe(2);
});

test("a list that is open in another tab stops saying that a game is not uploaded", async () => {
  const [tab, other] = [await openTab(OFFLINE_WIN), await openTab()];
  expect(other.peek("summaries", "10").device).toBe("unsent");

  await tab.backgroundSync();
  await settle();

  expect(other.peek("summaries", "10").device).toBeUndefined();
});

test("it is not your move while your move is in the outbox, nor once it is accepted", async () => {
  server.games = [going("10")];
  const tabs = [await openTab(), await openTab()];
  const shown = () => tabs.map((tab) => tab.activeGames.value[0]);
  const release = delay("/games/10/commands");

  tabs[0].enqueue("10", MOVE);
  await settle();
  expect(shown()).toMatchObject(Array(2).fill({ your_turn: false, sending: true }));

  release();
  await settle();
  expect(shown()).toEqual(Array(2).fill(going("10", { version: 6, your_turn: false })));
});

test("a game that was asked for and never dealt is not listed, and is later called off", async () => {
  const undealt = { status: "cutting", version: 1 };
  server.games = [
    going("10", undealt),
    going("11", { ...undealt, created_at: new Date().toISOString() }),
    going("12", { ...undealt, seats: [HUMAN, HUMAN] }),
  ];
  const tab = await openTab();
  expect(tab.activeGames.value.map((it) => it.id)).toEqual(["12"]);

  await tab.backgroundSync();

  expect(server.games.map((it) => it.status)).toEqual(["over", "cutting", "cutting"]);
  expect(await history(tab)).toEqual(["12"]);
});

test("after a restore, lost games stay listed, and an offline one is sent again", async () => {
  server.games = Array.from({ length: 12 }, (_, at) => won(`${at + 11}`));
  const tab = await openTab(...server.games, won("10", { offline: true }), won("30"));

  await tab.backgroundSync();

  expect([server.uploads, streak(tab)]).toEqual([["10"], 13]);
  expect(await marks(tab)).toEqual(["forgotten", ...Array(13).fill(undefined)]);
  expect(await history(tab)).toHaveLength(14);
});

test("a game that a restore has put back in play is there to continue", async () => {
  server.games = [going("10")];

  expect((await openTab(won("10"))).activeGames.value).toEqual([going("10")]);
});

test.each([
  ["before", {}],
  ["after", { device: "unsent", resendAs: "ada" }],
])("a player erased or signed out %s a loss is noticed has nothing sent again", async (_, more) => {
  server.player = "bo";
  const tab = await openTab(won("10", { offline: true, ...more }));

  await tab.backgroundSync();
  await tab.startAsNewPlayer();
  await tab.backgroundSync();

  expect([tab.me.value.id, server.uploads, await marks(tab)]).toEqual(["bo", [], ["forgotten"]]);
});
