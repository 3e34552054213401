/** Games in which this device holds the deck. Each move is saved before it shows as made. */

import { Problem } from "../api/problem";
import type { GameSettings } from "../api/types";
import { commit } from "../domain/chance";
import type { Command } from "../domain/commands";
import { HEURISTIC, hasEngine } from "../domain/engines";
import { create, Illegal, LocalGame } from "../domain/localGame";
import { loadRules } from "../domain/rules";
import type { Level, Seat, View } from "../domain/types";
import { randomHex } from "../lib/random";
import { backgroundSync } from "./backgroundSync";
import { change, read } from "./db";
import type { DbSchema } from "./dbSchema";
import { refreshFromDevice } from "./games";
import { summarise } from "./savedGames";
import type { Driver, SessionContext } from "./session";
import { storageError } from "./status";
import { chooseInWorker } from "./workerClient";

export { loadRules };

export async function createOffline({ game, seats, options = {} }: GameSettings): Promise<View> {
  await loadRules();
  const name = (await read("identity"))?.name ?? "";
  const seated = seats.map((request): Seat => {
    const level = request.slice("bot:".length) as Level;
    if (request === "me") return { kind: "human", name };
    return { kind: "bot", level: hasEngine(HEURISTIC, level) ? level : "medium" };
  });
  const [secret, host] = [randomHex(32), seats.indexOf("me")];
  const id = `0${commit(secret).slice(0, 19)}`;
  const table = LocalGame.begin(create(id, game, seated, options, secret, { host, offline: true }));
  table.do(host, { type: "cut", entropy: randomHex(16) });
  await save(table, 0);
  await saveForLists(table);
  return table.visibleTo(host).view;
}

/** Gives the game as stored, which is another if another tab has moved since `version`. */
async function save(table: LocalGame, version: number): Promise<LocalGame> {
  const own = { entries: table.entries };
  const append = (was?: DbSchema["offline"]) => (was && was.entries.length !== version ? was : own);
  const stored = await change("offline", table.game.id, append, "strict");
  return stored === own ? table : new LocalGame(stored.entries);
}

/** Saves the game in the same stores as an online one, for the lists, replays and checks. */
async function saveForLists(table: LocalGame): Promise<void> {
  const { id, host: you, commitment, cuts, result } = table.game;
  const { view, events } = table.visibleTo(you);
  const saved = { you, events, commitment, cut: cuts[you] as string, cutTaken: true };
  const summary = { ...summarise(view, events), device: "unsent" as const };
  await change("games", id, (was) => (was && was.events.length >= view.version ? was : saved));
  // The record comes first, since a finished summary is what sends it.
  if (result) await change("records", id, (was) => was ?? table.record(), "strict");
  await change("summaries", id, (was) => (was && was.version >= view.version ? was : summary));
  if (result) refreshFromDevice().then(() => backgroundSync());
}

export const relist = ({ entries }: DbSchema["offline"]): Promise<void> =>
  loadRules().then(() => saveForLists(new LocalGame(entries)));

export function driveOffline(
  { id, closed, setState }: SessionContext,
  own: DbSchema["offline"],
): Driver {
  const tabs = new BroadcastChannel(`deste-${id}`);
  let table: LocalGame;
  let queue = Promise.resolve();

  async function step(seat: number, command: Command) {
    const { version } = table.game;
    table.do(seat, command);
    table = await save(table, version);
    if (!closed.aborted) tabs.postMessage(null);
    setState({ ...table.visibleTo(table.game.host), pending: null });
  }

  /** Does `work`, and then the computer's moves, after all earlier work. */
  function enqueue(work: () => unknown): Promise<void> {
    async function playOn() {
      await work();
      for (let seat = table.turn; seat !== null; seat = table.turn) {
        const player = table.game.seats[seat];
        if (player.kind !== "bot") break;
        const move = await chooseInWorker(player.level, table.visibleTo(seat).view, table.botSeed);
        await step(seat, { type: "computer_move", move, engine: HEURISTIC });
      }
      await saveForLists(table);
    }
    queue = queue.then(playOn).catch((error) => {
      if (error instanceof Illegal) return setState({ pending: null, refusal: error });
      storageError.set("damaged");
      setState({
        pending: null,
        problem: new Problem("game_damaged", "This game can't be read.", 500),
      });
    });
    return queue;
  }

  function load({ entries }: DbSchema["offline"]) {
    table = new LocalGame(entries);
    setState({ ...table.visibleTo(table.game.host), connection: "local" });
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
  return (command) => enqueue(() => step(table.game.host, command));
}
