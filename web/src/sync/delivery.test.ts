import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { choose } from "../domain/engines";
import { create, LocalGame } from "../domain/localGame";
import { choicesIn, rebuild, reconcile } from "./carriedMerge";
import { change, read } from "./db";
import { deliver } from "./delivery";

const SECRET = "ab".repeat(32);
const seen = (table) => table.visibleTo(0).events;
const commands = (table) => choicesIn(table.entries).map(({ command }) => command);
const legal = (table) => table.visibleTo(table.turn).view.legal;

/** A computer that is not `honest` makes another move than the engine's. */
function reply(table, honest = true) {
  while (table.turn) {
    const own = choose("medium", table.visibleTo(table.turn).view, table.botSeed);
    const move = honest ? own : legal(table).find((it) => it.card !== own.card);
    table.do(table.turn, { type: "computer_move", move, engine: "thumb-1" });
  }
  return table;
}

function play(table, turns, pick = 0) {
  for (let left = turns; left && table.turn === 0; left--) {
    table.do(0, legal(table).at(pick));
    reply(table);
  }
  return table;
}

const hint = (table) => table.do(0, { type: "hint", move: legal(table)[0] });

/** The same carried game twice: the server's, and the device's. */
function carried(id, game = "pisti") {
  const bots = Array(game === "pisti" ? 1 : 3).fill({ kind: "bot", level: "medium" });
  const seats = [{ kind: "human", name: "Ada" }, ...bots];
  const server = LocalGame.begin(create(id, game, seats, {}, SECRET));
  server.do(0, { type: "cut", entropy: "cut" });
  reply(server).do(0, { type: "carry" });
  return [server, rebuild(seen(server), SECRET)];
}

/** Serves one game, whose computer takes 100 ms. It loses each answer for which `loses` holds. */
async function serve(server, device, { honest = true, loses = () => false } = {}) {
  const { id } = server.game;
  const known = new Set();
  vi.stubGlobal("fetch", async (url, { method, body }) => {
    if (url.includes("/me")) return Response.json({ code: "unknown" }, { status: 404 });
    if (method === "GET") return Response.json({ events: seen(server).slice(url.split("=")[1]) });
    const { id, version, ...command } = JSON.parse(body);
    if (!known.has(id)) {
      if (version !== server.game.version)
        return Response.json({ code: "stale_version" }, { status: 409 });
      server.do(0, command);
      known.add(id);
      setTimeout(reply, 100, server, honest);
    }
    if (loses()) throw new TypeError();
    return Response.json({});
  });
  await change("games", id, () => ({ you: 0, events: seen(server) }));
  await change("offline", id, () => ({ entries: device.entries }));
}

async function delivered(id) {
  deliver(id);
  await vi.advanceTimersByTimeAsync(60_000);
  return { ...(await read("games", id)), log: await read("offline", id) };
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("removeEventListener", () => {});
});
afterEach(() => void vi.useRealTimers());

test.each(["pisti", "piles"])(
  "a whole game of %s lands once and in order, though answers are lost",
  async (game) => {
    const [server, device] = carried(game, game);
    hint(play(device, 2));
    play(device, 99);
    let answers = 0;
    await serve(server, device, { loses: () => ++answers % 3 === 0 });

    const { divergence, events } = await delivered(game);

    expect([commands(server), events, divergence]).toEqual([
      commands(device),
      seen(server),
      undefined,
    ]);
    expect(server.game.result).not.toBeNull();
  },
);

test("no move is sent after a reply that differs, and the device's game is kept", async () => {
  const [server, device] = carried("differs");
  await serve(server, play(device, 3), { honest: false });

  const { divergence, log } = await delivered("differs");

  expect(server.visibleTo(0).view.hand).toHaveLength(3);
  expect(divergence).toMatchObject({ cause: "server", entries: device.entries });
  expect(commands(log)).toEqual(commands(server));
});

test("a hint taken on another device costs this one no move", async () => {
  const [server, device] = carried("hinted");
  await serve(server, play(device, 3));
  hint(server);

  const { divergence } = await delivered("hinted");

  expect([server.game.moves, divergence]).toEqual([device.game.moves, undefined]);
});

test("moves that a restored server has lost are sent again", async () => {
  const [server, device] = carried("restored");
  await serve(server, play(device, 2));
  await change("games", "restored", () => ({ you: 0, events: seen(device) }));
  await change("offline", "restored", () => ({ entries: play(device, 1).entries }));

  await delivered("restored");

  expect(commands(server)).toEqual(commands(device));
});

test("a server that is only ahead is followed in silence, and other moves are told of", () => {
  const [server, device] = carried("ahead");
  play(server, 2);

  expect(reconcile(device.entries, seen(server))).toEqual({
    entries: rebuild(seen(server), SECRET).entries,
  });
  expect(reconcile(play(device, 1, -1).entries, seen(server)).divergence.cause).toBe("elsewhere");
});

test("events that don't follow from the secret end the carrying", () => {
  const [server] = carried("other");

  expect(rebuild(seen(play(server, 4)), "cd".repeat(32))).toBeNull();
});
