/** Plays a game again from its secret and its choices, and holds each event to the rules. */

import { commit } from "../../../domain/chance";
import { Illegal } from "../../../domain/commands";
import { create } from "../../../domain/create";
import { commandFor, decide } from "../../../domain/decide";
import type { GameEvent, LogEntry } from "../../../domain/events";
import type { GameRecord } from "../../../domain/record";
import { evolve, type GameState } from "../../../domain/state";
import { Fault, requireSame } from "./fault";
import { CHOICES, misfit, STAMP } from "./shape";

/** `entry` is the rules' own copy. `game` is the state after all that its choice led to. */
export type Step = { entry: LogEntry; before: GameState | null; game: GameState };

/** Throws a Fault at the first event that doesn't hold. */
export function* replay({ events, secret }: GameRecord): Generator<Step> {
  let game: GameState | null = null;
  let due: GameEvent[] = [];
  for (const [passed, written] of events.entries()) {
    const seq = passed + 1;
    const path = misfit(written, { ...STAMP, ...CHOICES.get(written.type) });
    if (path) throw new Fault("misshapen", seq, { path, found: written[path as keyof LogEntry] });
    if (written.seq !== seq)
      throw new Fault("gap", seq, { path: "seq", found: written.seq, due: seq });
    const before: GameState | null = game;
    if (!game || !due.length) [due, game] = chosen(game, written, secret);
    const lawful = due.shift() as GameEvent;
    requireSame("unexpected", seq, { type: written.type }, { type: lawful.type });
    if (before) requireSame("differs", seq, written, lawful);
    yield { entry: { seq, at: written.at, ...lawful }, before, game };
  }
  if (due.length || !game?.result) throw new Fault("missing", events.length + 1);
}

function chosen(
  game: GameState | null,
  written: LogEntry,
  secret: string,
): [GameEvent[], GameState] {
  const { seq, at: _at, ...event } = written;
  try {
    if (game) {
      const asked = commandFor(game, event);
      if (asked) return decide(game, ...asked);
    } else if (event.type === "game_created") {
      requireSecret(secret, event.commitment);
      const created = create(event.id, event.game, event.seats, event.options, secret, event);
      return [[created], evolve(null, created)];
    }
  } catch (error) {
    throw error instanceof Illegal
      ? new Fault("illegal", seq, { found: event, rule: error.code })
      : error;
  }
  throw new Fault("unexpected", seq, { path: "type", found: event.type });
}

function requireSecret(secret: string, commitment: string): void {
  if (!/^[0-9a-f]{64}$/.test(secret))
    throw new Fault("secret", null, { path: "secret", found: secret });
  requireSame("secret", null, { commitment }, { commitment: commit(secret) });
}
