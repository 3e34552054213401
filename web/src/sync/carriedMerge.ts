/** Holds a carried game's log on the device to the server's, which always wins. No I/O. */

import canonicalize from "canonicalize";
import type { Command } from "../domain/commands";
import { commandFor } from "../domain/decide";
import type { GameEvent, LogEntry } from "../domain/events";
import { Illegal, LocalGame } from "../domain/localGame";
import { evolve } from "../domain/state";
import type { PublicEvent } from "../domain/types";
import type { Divergence } from "./dbSchema";

export type Choice = { seq: number; at: string; seat: number; command: Command };

/** What somebody chose. Every other event follows from these and the secret. */
export function choicesIn(log: (LogEntry | PublicEvent)[]): Choice[] {
  const game = log.length ? evolve(null, log[0] as GameEvent) : null;
  return log.flatMap((event) => {
    const [seat, command] = (game && commandFor(game, event as GameEvent)) ?? [0, null];
    return command ? { seq: event.seq, at: event.at, seat, command } : [];
  });
}

/** The whole log behind a seat's events. Null if they don't follow from the secret. */
export function rebuild(served: PublicEvent[], secret: string): LocalGame | null {
  const table = new LocalGame([{ ...served[0], secret } as LogEntry]);
  for (const choice of choicesIn(served)) {
    if (choice.seq !== table.game.version + 1 || !attempt(table, choice)) return null;
  }
  return table.game.version < served.length ? null : table;
}

function attempt(table: LocalGame, { seat, command, at }: Choice): boolean {
  try {
    return table.do(seat, command, Date.parse(at)).length > 0;
  } catch (error) {
    if (error instanceof Illegal) return false;
    throw error;
  }
}

/** A name may be erased, so taking a seat is compared without it. */
const essence = ({ seat, command }: Choice) => canonicalize({ seat, ...command, name: null });

const firstDifferent = (own: Choice[], served: Choice[]) =>
  served.find((choice, at) => at < own.length && essence(choice) !== essence(own[at]));

/** `entries` is absent if the game can no longer be carried. */
export type Reconciled = { entries?: LogEntry[]; divergence?: Pick<Divergence, "cause" | "seq"> };

/**
 * Gives the very same `entries` if they begin with all that the server has. With `refused`, the
 * server has turned down the device's next choice, and what follows it is given up.
 */
export function reconcile(entries: LogEntry[], served: PublicEvent[], refused = false): Reconciled {
  const [own, theirs] = [choicesIn(entries), choicesIn(served)];
  if (!refused && served.length <= entries.length && !firstDifferent(own, theirs))
    return { entries };

  const { secret = "" } = evolve(null, entries[0]);
  const table = rebuild(served, secret);
  // A hint from elsewhere renumbers the events, but changes no move of the computer's.
  const [ownMoves, theirMoves] = [own, theirs].map((choices) =>
    choices.filter(({ command }) => command.type !== "hint" && command.type !== "carry"),
  );
  const different = firstDifferent(ownMoves, theirMoves);
  if (!table?.game.carried || different || refused) {
    const byPerson = different && different.command.type !== "computer_move";
    return {
      entries: table?.game.carried ? table.entries : undefined,
      divergence: {
        cause: byPerson ? "elsewhere" : "server",
        seq: different?.seq ?? served.length,
      },
    };
  }
  const shared = ownMoves[theirMoves.length - 1]?.seq ?? Number.POSITIVE_INFINITY;
  for (const choice of own) if (choice.seq > shared) attempt(table, choice);
  return { entries: table.entries };
}
