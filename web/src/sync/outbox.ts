/** Commands wait on disk, and are sent again under the same id until the server answers. */

import { insist } from "../api/insist";
import { gamePath, type Problem, request } from "../api/request";
import type { Command, Order } from "../api/types";
import type { Move, SeenEvent, View } from "../rules/types";
import type { Outbox, Refusal } from "./shelves";
import { change, keys, read } from "./store";
import { watched } from "./watched";

/** The latest change to a game's outbox. `answered` is a command that the server just accepted. */
export const posted = watched<{
  game: string;
  outbox?: Outbox;
  answered?: { command: Command; version: number };
} | null>(null);

const rounds = new Map<string, Promise<void>>();

export const isMove = <T extends Order>(order: T): order is T & Move =>
  order.type === "play" || order.type === "skip";

export async function post(game: string, command: Command): Promise<void> {
  const add = (was?: Outbox) => ({ commands: [...(was?.commands ?? []), command] });
  posted.set({ game, outbox: await change("outbox", game, add, "strict") });
  return deliver(game);
}

/** Sends a game's commands in order. Any number of tabs may do so at once. */
export function deliver(game: string): Promise<void> {
  const round = (rounds.get(game) ?? Promise.resolve()).then(() => drain(game));
  rounds.set(game, round);
  return round;
}

export const deliverAll = async (): Promise<unknown> =>
  Promise.all((await keys("outbox")).map(deliver));

/** The player has seen the refusal. */
export const acknowledge = (game: string): Promise<unknown> =>
  change("outbox", game, (was) => (was?.commands.length ? { commands: was.commands } : undefined));

async function drain(game: string): Promise<void> {
  let outbox = await read("outbox", game);
  posted.set({ game, outbox });
  while (outbox?.commands.length) {
    const [command] = outbox.commands;
    const fate = await send(game, command).catch(() => null);
    if (!fate) return;
    outbox = await change("outbox", game, (was) => {
      const commands = (was?.commands ?? []).flatMap((queued) =>
        queued.id === command.id ? (fate.again ?? []) : queued,
      );
      const refusal = fate.refusal ?? was?.refusal;
      return commands.length || refusal ? { commands, refusal } : undefined;
    });
    posted.set({
      game,
      outbox,
      answered: fate.version ? { command, version: fate.version } : undefined,
    });
  }
}

type Fate = { version?: number; again?: Command; refusal?: Refusal };

/** Throws if the command must wait: the server doesn't know the player, so it has not judged it. */
async function send(game: string, command: Command): Promise<Fate> {
  const ask = <T>(method: string, rest: string, body?: Command) =>
    insist((signal) => request<T>(method, gamePath(game, rest), { body, signal, enrols: false }));
  try {
    return { version: (await ask<View>("POST", "/commands", command)).version };
  } catch (error) {
    const { code, detail, status } = error as Problem;
    if (status === 401) throw error;
    if (isMove(command) && (code === "stale_version" || code === "game_over")) {
      const { events } = await ask<{ events: SeenEvent[] }>(
        "GET",
        `/events?after=${command.version}`,
      );
      const next = events.find((event) => event.type !== "hint_given");
      const version = events.at(-1)?.seq;
      // A hint changes the version but not the position. Every tab derives the same new id.
      if (version && !next) {
        return { again: { ...command, version, id: `${command.id.split("@")[0]}@${version}` } };
      }
      if (next && shows(next, command)) return { version };
    }
    return { refusal: { code, detail } };
  }
}

/** Whether another tab or device made the very same move, so that nothing needs putting right. */
const shows = (event: SeenEvent, move: Move): boolean =>
  move.type === "skip"
    ? event.type === "turn_skipped"
    : event.type === "card_played" && event.card === move.card && event.pile === move.pile;
