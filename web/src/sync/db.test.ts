import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { afterEach, beforeEach, expect, test, vi } from "vitest";

const MOVE = { id: "a", type: "play", card: "7H", version: 5 };
const error = (name) => new DOMException("", name);
const fail = (name) => () => {
  throw error(name);
};

let disk: IDBFactory;
let sent = [];

/** A new page on the same device. Its IndexedDB is `disk` unless `open` stands in for it. */
async function openPage(open = (...args) => disk.open(...args)) {
  vi.clearAllTimers();
  vi.resetModules();
  const window = new EventTarget();
  for (const name of ["addEventListener", "removeEventListener", "dispatchEvent"])
    vi.stubGlobal(name, window[name].bind(window));
  vi.stubGlobal("indexedDB", { open });
  const modules = [import("./db"), import("./outbox"), import("./status"), import("./request")];
  return Object.assign({}, ...(await Promise.all(modules)));
}

/** Lets time and the database run on. */
async function pass(ms) {
  for (let left = ms; left > 0; left -= 50) {
    for (let turn = 0; turn < 10; turn++) await new Promise(setImmediate);
    await vi.advanceTimersByTimeAsync(50);
  }
}

const serve = (answer) =>
  vi.stubGlobal("fetch", async (path, { body, headers }) => {
    sent.push({ path, body: body && JSON.parse(body), token: headers.Authorization });
    return answer(path, headers.Authorization);
  });
const offline = () => Promise.reject(new TypeError());
const accept = () => Response.json({ version: 6 });
const hung = () => ({});

beforeEach(() => {
  [disk, sent] = [new IDBFactory(), []];
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "setInterval", "clearInterval"] });
  vi.stubGlobal("localStorage", {});
  // The pages of earlier tests are still in memory, and must not hear this one.
  vi.stubGlobal(
    "BroadcastChannel",
    class {
      postMessage() {}
    },
  );
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

function fillDisk() {
  const { put } = IDBObjectStore.prototype;
  return vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (...args) {
    const request = put.apply(this, args);
    this.transaction._abort("QuotaExceededError");
    return request;
  });
}

const FAULTS = {
  unresponsive: () => openPage(hung),
  blocked: () => openPage(fail("SecurityError")),
  full: () => fillDisk() && openPage(),
};

test.each(Object.keys(FAULTS))("a move outlives its page with the database %s", async (fault) => {
  serve(offline);
  const page = await FAULTS[fault]();
  page.enqueue("game", MOVE);
  await pass(4500);
  expect([page.storageError.value, page.unsavedGames.value]).toEqual([fault, []]);

  vi.restoreAllMocks();
  sent = [];
  serve(accept);
  await (await openPage()).flushAll();
  await pass(100);

  expect(sent.map((it) => it.body)).toEqual([MOVE]);
  expect(localStorage).toEqual({});
});

test("an offline game outlives a page whose database hung, unless another tab got further", async () => {
  const log = (length) => ({ entries: Array(length).fill({}) });
  await (await openPage()).change("offline", "ahead", () => log(9));
  const page = await openPage(hung);
  for (const game of ["ahead", "new"]) page.change("offline", game, () => log(5));
  await pass(50);

  const next = await openPage();
  await pass(100);

  expect(await next.read("offline", "new")).toEqual(log(5));
  expect(await next.read("offline", "ahead")).toEqual(log(9));
});

test("a move that nothing can keep is reported at once, until it has been sent", async () => {
  vi.stubGlobal("localStorage", Object.freeze({}));
  serve(offline);
  const page = await openPage(fail("SecurityError"));

  page.enqueue("game", MOVE);
  await pass(50);
  expect(page.unsavedGames.value).toEqual(["game"]);

  serve(accept);
  await pass(1500);
  expect(page.unsavedGames.value).toEqual([]);
});

test("Chromium's unknown error, with localStorage denied too, is blocked site data", async () => {
  Object.defineProperty(globalThis, "localStorage", { get: fail("SecurityError") });
  const page = await openPage(fail("UnknownError"));

  await page.read("me");

  expect(page.storageError.value).toBe("blocked");
});

test("online play goes on without a database that never answers", async () => {
  serve(accept);
  const page = await openPage(hung);

  await page.enqueue("game", MOVE);
  await page.enqueue("game", { ...MOVE, id: "b" });

  expect(sent.map((it) => it.body.id)).toEqual(["a", "b"]);
});

test("behind another page's open transaction calls end, and their changes are written later", async () => {
  const page = await openPage();
  await page.change("records", "old", () => ({ events: [] }));
  let holding = true;
  disk.open("deste", 1).onsuccess = ({ target }) => {
    const store = target.result.transaction("records", "readwrite").objectStore("records");
    const hold = () => holding && Object.assign(store.count(), { onsuccess: hold });
    hold();
  };
  await pass(50);

  const answers = [];
  page.change("records", "new", () => ({ events: [1] })).then((it) => answers.push(it));
  page.read("records", "old").then((it) => answers.push(it));
  await pass(4200);
  expect([answers.length, page.storageError.value]).toEqual([2, "unresponsive"]);
  expect(answers).toContainEqual({ events: [] });

  holding = false;
  await pass(3200);
  expect(page.storageError.value).toBe(null);
  expect(await (await openPage()).read("records", "new")).toEqual({ events: [1] });
});

test("a document that is cut off from the database opens it through a new frame", async () => {
  const frame = { contentWindow: { indexedDB: disk }, remove() {} };
  vi.stubGlobal("document", { createElement: () => frame, head: { append() {} } });
  const page = await openPage(fail("UnknownError"));

  await page.change("records", "game", () => ({ events: [1] }));

  expect(page.storageError.value).toBe(null);
  expect(await (await openPage()).read("records", "game")).toEqual({ events: [1] });
});

test("a page that is left holds no transaction, and finishes its write on return", async () => {
  const page = await openPage();
  const aborted = vi.spyOn(IDBTransaction.prototype, "abort");
  let left = false;
  page.change("records", "game", () => {
    if (!left) queueMicrotask(() => dispatchEvent(new Event("pagehide")));
    left = true;
    return { events: [1] };
  });
  await pass(5000);
  expect([aborted.mock.calls.length, page.storageError.value]).toEqual([1, null]);

  dispatchEvent(new Event("pageshow"));
  await pass(100);

  expect(await (await openPage()).read("records", "game")).toEqual({ events: [1] });
});

test("a read that is answered after its transaction has ended raises nothing and loses nothing", async () => {
  const page = await openPage();
  const late = { result: undefined, onsuccess() {} };
  vi.spyOn(IDBObjectStore.prototype, "get").mockImplementationOnce(() => {
    queueMicrotask(() => dispatchEvent(new Event("pagehide")));
    return late;
  });
  page.change("records", "game", () => ({ events: [1] }));
  await pass(100);

  expect(late.onsuccess).not.toThrow();

  dispatchEvent(new Event("pageshow"));
  await pass(100);
  expect(await (await openPage()).read("records", "game")).toEqual({ events: [1] });
});

test("a device with no cookie and a hung database is still its player, at once", async () => {
  await (await openPage()).change("identity", "", () => ({ id: "1", name: "", token: "old" }));
  serve(accept);

  await (await openPage(hung)).request("GET", "/me");

  expect(sent.map((it) => it.token)).toEqual(["Bearer old"]);
});

test("a cut is sent without waiting for a hung database", async () => {
  serve(accept);
  await openPage(hung);

  (await import("./cut")).cut({ id: "game", you: 0 });
  await new Promise(setImmediate);

  expect(sent.map((it) => it.body.type)).toEqual(["cut"]);
});

test("two tabs that make a player at once both go on as the first", async () => {
  let made = 0;
  serve((path, token) => {
    if (path.endsWith("/players")) return Response.json({ id: "1", name: "", token: `${++made}` });
    return token ? accept() : Response.json({ code: "no_token" }, { status: 401 });
  });
  const tabs = [await openPage(hung), await openPage(hung)];

  await Promise.all(tabs.map((tab) => tab.request("POST", "/games")));

  const games = sent.filter(({ path, token }) => token && path.endsWith("/games"));
  expect(games.map((it) => it.token)).toEqual(["Bearer 1", "Bearer 1"]);
});

const GAME = { game: "pisti", seats: ["me", "bot:easy"] };

test("a new device gets a player and a game in one request", async () => {
  serve(() => Response.json({ player: { id: "1", name: "", token: "new" }, game: { id: "g" } }));
  const page = await openPage();

  expect(await (await import("./games")).startGame(GAME)).toEqual({ id: "g" });

  expect(sent.map((it) => it.path)).toEqual(["/api/v1/players/first-game"]);
  expect((await page.read("identity")).token).toBe("new");
});

test("a device that has only its cookie starts a game as that player", async () => {
  serve((path) =>
    path.endsWith("/first-game")
      ? Response.json({ code: "already_a_player" }, { status: 409 })
      : Response.json({ id: "g" }),
  );
  await openPage();

  expect(await (await import("./games")).startGame(GAME)).toEqual({ id: "g" });

  expect(sent.map((it) => it.path)).toEqual(["/api/v1/players/first-game", "/api/v1/games"]);
});

test("a player made while the database hung doesn't displace the one that it held", async () => {
  await (await openPage()).change("identity", "", () => ({ id: "1", name: "", token: "old" }));
  vi.stubGlobal("localStorage", {});
  serve((path, token) => {
    if (path.endsWith("/players")) return Response.json({ id: "2", name: "", token: "new" });
    return token ? accept() : Response.json({ code: "no_token" }, { status: 401 });
  });
  let open = hung;
  const page = await openPage((...args) => open(...args));

  await page.request("POST", "/games");
  expect(sent.at(-1)).toMatchObject({ path: "/api/v1/games", token: "Bearer new" });

  open = (...args) => disk.open(...args);
  await pass(2500);
  const { token, former } = await (await openPage()).read("identity");
  expect([token, former]).toEqual(["new", ["old"]]);
});
