/** Plays a game again from its secret and its choices, and holds each event to the rules. */

import type { GameRecord } from "../../api/types";
import { commit } from "../../rules/chance";
import { Illegal } from "../../rules/commands";
import { create } from "../../rules/create";
import { advance, cause } from "../../rules/decide";
import type { Entry, GameEvent } from "../../rules/events";
import { evolve, type Game } from "../../rules/game";
import { Fault, requireSame } from "./fault";
import { CHOICES, misfit, STAMP } from "./shape";

/** `entry` is the rules' own copy. `game` is the state after all that its choice led to. */
export type Step = { entry: Entry; before: Game | null; game: Game };

/** Throws a Fault at the first event that doesn't hold. */
export function* replay({ events, secret }: GameRecord): Generator<Step> {
  let game: Game | null = null;
  let due: GameEvent[] = [];
  for (const [passed, written] of events.entries()) {
    const seq = passed + 1;
    const path = misfit(written, { ...STAMP, ...CHOICES.get(written.type) });
    if (path) throw new Fault("misshapen", seq, { path, found: written[path as keyof Entry] });
    if (written.seq !== seq)
      throw new Fault("gap", seq, { path: "seq", found: written.seq, due: seq });
    const before: Game | null = game;
    if (!game || !due.length) [due, game] = chosen(game, written, secret);
    const lawful = due.shift() as GameEvent;
    requireSame("unexpected", seq, { type: written.type }, { type: lawful.type });
    if (before) requireSame("differs", seq, written, lawful);
    yield { entry: { seq, at: written.at, ...lawful }, before, game };
  }
  if (due.length || !game?.result) throw new Fault("missing", events.length + 1);
}

function chosen(game: Game | null, written: Entry, secret: string): [GameEvent[], Game] {
  const { seq, at: _at, ...event } = written;
  try {
    if (game) {
      const asked = cause(game, event);
      if (asked) return advance(game, ...asked);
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
