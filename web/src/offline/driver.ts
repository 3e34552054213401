/** Games in which this device holds the deck. Each move is on disk before it shows as made. */

import { knows, THUMB } from "../ai/engines";
import { think } from "../ai/think";
import { Problem, randomHex } from "../api/request";
import type { Settings } from "../api/types";
import { commit } from "../rules/chance";
import type { Command } from "../rules/commands";
import { create, Illegal, LocalGame } from "../rules/local";
import type { Level, Seat, View } from "../rules/types";
import { recount } from "../sync/games";
import { summarise } from "../sync/kept";
import { storageTrouble } from "../sync/notices";
import type { Driver, Seam } from "../sync/session";
import type { Shelves } from "../sync/shelves";
import { change, read } from "../sync/store";
import { tend } from "../sync/tend";

export async function createOffline({ game, seats, options = {} }: Settings): Promise<View> {
  const name = (await read("identity"))?.name ?? "";
  const seated = seats.map((wish): Seat => {
    const level = wish.slice("bot:".length) as Level;
    if (wish === "me") return { kind: "human", name };
    return { kind: "bot", level: knows(THUMB, level) ? level : "medium" };
  });
  const [secret, host] = [randomHex(32), seats.indexOf("me")];
  const id = `0${commit(secret).slice(0, 19)}`;
  const table = LocalGame.begin(create(id, game, seated, options, secret, { host, offline: true }));
  table.do(host, { type: "cut", entropy: randomHex(16) });
  await save(table, 0);
  await file(table);
  return table.sight(host).view;
}

/** Gives the game as stored, which is another if another tab has moved since `version`. */
async function save(table: LocalGame, version: number): Promise<LocalGame> {
  const own = { entries: table.entries };
  const append = (was?: Shelves["offline"]) => (was && was.entries.length !== version ? was : own);
  const stored = await change("offline", table.game.id, append, "strict");
  return stored === own ? table : new LocalGame(stored.entries);
}

/** Shelves the game as an online one is shelved, for the lists, replays and checks. */
async function file(table: LocalGame): Promise<void> {
  const { id, host: you, commitment, cuts, result } = table.game;
  const { view, events } = table.sight(you);
  const kept = { you, events, commitment, cut: cuts[you] as string, cutTaken: true };
  const summary = { ...summarise(view, events), device: "unsent" as const };
  await change("games", id, (was) => (was && was.events.length >= view.version ? was : kept));
  // The record comes first, since a finished summary is what sends it.
  if (result) await change("records", id, (was) => was ?? table.record(), "strict");
  await change("summaries", id, (was) => (was && was.version >= view.version ? was : summary));
  if (result) recount().then(() => tend());
}

export function driveOffline({ id, closed, show }: Seam, own: Shelves["offline"]): Driver {
  const tabs = new BroadcastChannel(`deste-${id}`);
  let table: LocalGame;
  let queue = Promise.resolve();

  async function step(seat: number, command: Command) {
    const { version } = table.game;
    table.do(seat, command);
    table = await save(table, version);
    if (!closed.aborted) tabs.postMessage(null);
    show({ ...table.sight(table.game.host), pending: null });
  }

  /** Does `work`, and then the computer's moves, after all earlier work. */
  function enqueue(work: () => unknown): Promise<void> {
    async function playOn() {
      await work();
      for (let seat = table.turn; seat !== null; seat = table.turn) {
        const player = table.game.seats[seat];
        if (player.kind !== "bot") break;
        const move = await think(player.level, table.sight(seat).view, table.botSeed);
        await step(seat, { type: "computer_move", move, engine: THUMB });
      }
      await file(table);
    }
    queue = queue.then(playOn).catch((error) => {
      if (error instanceof Illegal) return show({ pending: null, refusal: error });
      storageTrouble.set("damaged");
      show({
        pending: null,
        problem: new Problem("game_damaged", "This game can't be read.", 500),
      });
    });
    return queue;
  }

  function load({ entries }: Shelves["offline"]) {
    table = new LocalGame(entries);
    show({ ...table.sight(table.game.host), link: "local" });
  }

  const catchUp = () =>
    enqueue(async () => {
      const stored = await read("offline", id);
      if (stored && stored.entries.length > table.game.version) load(stored);
    });

  enqueue(() => load(own));
  tabs.onmessage = catchUp;
  document.addEventListener("visibilitychange", catchUp, { signal: closed });
  closed.addEventListener("abort", () => tabs.close());
  if (closed.aborted) tabs.close();
  return (order) => enqueue(() => step(table.game.host, order));
}
