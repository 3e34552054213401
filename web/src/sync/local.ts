/** Runs a game whose deck this device holds. Each move is saved before it shows as made. */

import { Problem } from "../api/problem";
import type { Command } from "../domain/commands";
import type { LogEntry } from "../domain/events";
import { Illegal, LocalGame } from "../domain/localGame";
import type { Move } from "../domain/types";
import { computerMove, suggest } from "./computer";
import { change, peek, read } from "./db";
import type { DbSchema } from "./dbSchema";
import { deviceHints } from "./deviceHints";
import type { Driver, SessionContext } from "./session";
import { storageError } from "./status";

/** Where an offline game and a carried one differ. */
type Hooks = {
  /** After each command and the computer's replies. */
  onSettled(table: LocalGame): Promise<void>;
  /** After each command is saved. */
  onSaved?(): void;
  /** Gives the server a moment to make the computer's move first. */
  awaitServer?(): Promise<void>;
  serverIsLevel?(): boolean;
};

const endTogether = (a: LogEntry[], b: LogEntry[]): boolean =>
  a.length === b.length && a.at(-1)?.at === b.at(-1)?.at;

/** Gives the game as stored, which is another if the stored log is no longer `before`. */
export async function saveLog(table: LocalGame, before: LogEntry[]): Promise<LocalGame> {
  const own = { entries: table.entries };
  const append = (was?: DbSchema["offline"]) =>
    was && !endTogether(was.entries, before) ? was : own;
  const stored = await change("offline", table.game.id, append, "strict");
  return stored === own ? table : new LocalGame(stored.entries);
}

/** `reload` shows a change that something else has made to the stored log. */
export function driveLocal(
  { id, closed, state, setState }: SessionContext,
  own: DbSchema["offline"],
  { onSettled, onSaved, awaitServer, serverIsLevel = () => false }: Hooks,
): { send: Driver; reload(): void } {
  const tabs = new BroadcastChannel(`deste-${id}`);
  let table: LocalGame;
  let queue = Promise.resolve();

  const show = (more = {}) => setState({ ...table.visibleTo(table.game.host), ...more });

  async function step(seat: number, command: Command) {
    const before = table.entries;
    table.do(seat, command);
    table = await saveLog(table, before);
    if (!closed.aborted) tabs.postMessage(null);
    show(command.type === "hint" ? {} : { pending: null });
    onSaved?.();
  }

  /** Says whether the stored log had changed. */
  function adoptStored(): boolean {
    const stored = peek("offline", id);
    if (!stored || endTogether(stored.entries, table.entries)) return false;
    table = new LocalGame(stored.entries);
    show();
    return true;
  }

  async function playComputer() {
    for (let seat = table.turn; seat !== null; seat = table.turn) {
      const player = table.game.seats[seat];
      if (player.kind !== "bot") break;
      await awaitServer?.();
      if (!adoptStored()) await step(seat, await computerMove(table, player.level));
    }
    if (state().problem?.code === "no_search") setState({ problem: null });
  }

  /** Does `work`, and then the computer's moves, after all earlier work. */
  function enqueue(work: () => unknown): Promise<void> {
    async function playOn() {
      await work();
      await playComputer();
      await onSettled(table);
    }
    queue = queue.then(playOn).catch((error) => {
      if (error instanceof Illegal) return setState({ pending: null, refusal: error });
      if (error instanceof Problem) return setState({ problem: error });
      storageError.set("damaged");
      const problem = new Problem("game_damaged", "This game can't be read.", 500);
      setState({ pending: null, problem });
    });
    return queue;
  }

  /** The log may have gained a hint since the player chose. After another move, the choice is void. */
  async function make(command: Command) {
    const { moves, host } = table.game;
    adoptStored();
    if (table.game.moves === moves || command.type === "resign") await step(host, command);
    else setState({ pending: null });
  }

  async function takeHint(): Promise<Move | undefined> {
    const given = () => table.entries.findLast((it) => it.type === "hint_given")?.move;
    await queue;
    const { moves, host, hinted } = table.game;
    if (table.turn !== host) return;
    if (hinted) return given();
    // Outside the queue, so that a card played meanwhile doesn't wait for it.
    const move = await suggest(table);
    const due = () => table.game.moves === moves && table.turn === host && !table.game.hinted;
    await enqueue(() => due() && step(host, { type: "hint", move }));
    return table.game.moves === moves ? given() : undefined;
  }

  const catchUp = () => enqueue(() => read("offline", id).then(adoptStored));
  const hints = { serverIsLevel, take: takeHint };
  function close() {
    tabs.close();
    if (deviceHints.get(id) === hints) deviceHints.delete(id);
  }

  enqueue(() => {
    table = new LocalGame(own.entries);
    show();
  });
  deviceHints.set(id, hints);
  tabs.onmessage = catchUp;
  document.addEventListener("visibilitychange", catchUp, { signal: closed });
  addEventListener("online", catchUp, { signal: closed });
  closed.addEventListener("abort", close);
  if (closed.aborted) close();
  return {
    send: (command) => enqueue(() => make(command)),
    reload: () => void enqueue(adoptStored),
  };
}
