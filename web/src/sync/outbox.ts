/** Commands wait on disk, and are sent again under the same id until the server answers. */

import { gamePath } from "../api/paths";
import { type Problem, refusesPlayer } from "../api/problem";
import { retry } from "../api/retry";
import type { CommandRequest, PlayerCommand } from "../api/types";
import { keepsPosition } from "../domain/moves";
import type { Move, PublicEvent, View } from "../domain/types";
import { observable } from "../lib/observable";
import { changedElsewhere } from "./changes";
import { change, keys, peek, read } from "./db";
import type { Outbox, Refusal } from "./dbSchema";
import { request } from "./request";

/** A command that the server has accepted, and the version that it led to. */
export type Answered = { command: CommandRequest; version: number };

/** The latest change to a game's outbox. */
export const outboxUpdate = observable<{
  game: string;
  outbox?: Outbox;
  answered?: Answered;
} | null>(null);

/** Each open socket. It gives the version that a command led to, or nothing if it must be posted. */
export const sockets = new Map<string, (command: CommandRequest) => Promise<number | undefined>>();

const sending = new Map<string, Promise<void>>();

// A refusal is left to the page that received it.
changedElsewhere.subscribe((changed) => {
  if (changed?.store !== "outbox") return;
  const { commands = [] } = peek("outbox", changed.key) ?? {};
  outboxUpdate.set({ game: changed.key, outbox: { commands } });
});

/** The type makes this list every command that is not a game's own move. */
const NOT_MOVES: Record<Exclude<PlayerCommand, Move>["type"], true> = {
  resign: true,
  claim: true,
  back: true,
  leave: true,
  call_off: true,
  unseat: true,
  seat_bot: true,
};

export const isMoveCommand = <T extends PlayerCommand>(command: T): command is T & Move =>
  !(command.type in NOT_MOVES);

/** The command is in the journal before this returns, and is sent without waiting for the disk. */
export function enqueue(game: string, command: CommandRequest): Promise<void> {
  update(game, (was) => ({
    commands: [...(was?.commands ?? []).filter(({ id }) => id !== command.id), command],
  }));
  return sendQueued(game);
}

/** Sends what is stored for a game. Any number of tabs may do so at once. */
export async function flush(game: string): Promise<void> {
  outboxUpdate.set({ game, outbox: await read("outbox", game) });
  return sendQueued(game);
}

export const flushAll = async (): Promise<unknown> =>
  Promise.all((await keys("outbox")).map(flush));

/** The player has seen the refusal. */
export const acknowledge = (game: string): Promise<unknown> =>
  change("outbox", game, (was) => (was?.commands.length ? { commands: was.commands } : undefined));

function update(game: string, edit: (was?: Outbox) => Outbox | undefined, answered?: Answered) {
  change("outbox", game, edit, "strict");
  outboxUpdate.set({ game, outbox: peek("outbox", game), answered });
}

function sendQueued(game: string): Promise<void> {
  const sent = (sending.get(game) ?? Promise.resolve()).then(() => drain(game));
  sending.set(game, sent);
  return sent;
}

async function drain(game: string): Promise<void> {
  for (;;) {
    const command = peek("outbox", game)?.commands[0];
    const result = command && (await send(game, command).catch(() => null));
    if (!result) return;
    const settle = (was?: Outbox) => {
      const commands = (was?.commands ?? []).flatMap((queued) =>
        queued.id === command.id ? (result.again ?? []) : queued,
      );
      const refusal = result.refusal ?? was?.refusal;
      return commands.length || refusal ? { commands, refusal } : undefined;
    };
    if (result.version && isMoveCommand(command)) passTurn(game, result.version);
    update(game, settle, result.version ? { command, version: result.version } : undefined);
  }
}

/** If the table has been closed, no event will tell the lists that the move was made. */
function passTurn(game: string, version: number): void {
  change("summaries", game, (was) =>
    was && was.version < version ? { ...was, version, your_turn: false } : was,
  );
}

type SendResult = { version?: number; again?: CommandRequest; refusal?: Refusal };

/** Throws if the command must wait: the server refuses the player, so it has not judged it. */
async function send(game: string, command: CommandRequest): Promise<SendResult> {
  const ask = <T>(signal: AbortSignal, method: string, rest: string, body?: CommandRequest) =>
    request<T>(method, gamePath(game, rest), { body, signal, enrols: false });
  const attempt = async (signal: AbortSignal) =>
    (await sockets.get(game)?.(command)) ||
    (await ask<View>(signal, "POST", "/commands", command)).version;
  try {
    return { version: await retry(attempt) };
  } catch (error) {
    const { code, detail } = error as Problem;
    if (refusesPlayer(error as Problem)) throw error;
    if (isMoveCommand(command) && (code === "stale_version" || code === "game_over")) {
      const { events } = await retry((signal) =>
        ask<{ events: PublicEvent[] }>(signal, "GET", `/events?after=${command.version}`),
      );
      const next = events.find((event) => !keepsPosition(event));
      const version = events.at(-1)?.seq;
      // Only the version has changed. Every tab derives the same new id.
      if (version && !next) {
        return { again: { ...command, version, id: `${command.id.split("@")[0]}@${version}` } };
      }
      if (next && isEventOf(next, command)) return { version };
    }
    return { refusal: { code, detail } };
  }
}

/** Whether another tab or device made the very same move, so that there is no refusal to show. */
const isEventOf = (event: PublicEvent, move: Move): boolean =>
  move.type === "skip"
    ? event.type === "turn_skipped"
    : event.type === "card_played" && event.card === move.card && event.pile === move.pile;
