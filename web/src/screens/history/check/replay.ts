/** Replays a game from its secret and the players' inputs, checking each event against the rules. */

import { commit } from "../../../domain/chance";
import { Illegal } from "../../../domain/commands";
import { create } from "../../../domain/create";
import { begin, commandFor, decide } from "../../../domain/decide";
import { definitionOf } from "../../../domain/definition";
import type { EventOf, GameEvent, LogEntry } from "../../../domain/events";
import { requireFit } from "../../../domain/presetTables";
import type { GameRecord } from "../../../domain/record";
import type { GameState } from "../../../domain/state";
import { Fault, requireSame } from "./fault";
import { ENTRY_FIELDS, INPUT_FIELDS, invalidField } from "./shape";

/** `entry` is the event as the rules produce it. `game` is the state after its whole command. */
type Step = { entry: LogEntry; before: GameState | null; game: GameState };

/** Throws a Fault at the first invalid event. */
export function* replay({ events, secret }: GameRecord): Generator<Step> {
  let game: GameState | null = null;
  let expected: GameEvent[] = [];
  for (const [index, recorded] of events.entries()) {
    const seq = index + 1;
    const path = invalidField(recorded, { ...ENTRY_FIELDS, ...INPUT_FIELDS.get(recorded.type) });
    if (path) throw new Fault("misshapen", seq, { path, found: recorded[path as keyof LogEntry] });
    if (recorded.seq !== seq)
      throw new Fault("gap", seq, { path: "seq", found: recorded.seq, expected: seq });
    const before: GameState | null = game;
    if (!game || !expected.length) [expected, game] = decideFrom(game, recorded, secret);
    const legal = expected.shift() as GameEvent;
    requireSame("unexpected", seq, { type: recorded.type }, { type: legal.type });
    if (before) requireSame("differs", seq, recorded, legal);
    if (legal.type === "player_away" && game.clock && !missedLastTurn(events, index, legal.seat))
      throw new Fault("illegal", seq, { found: legal, rule: "not_awaited" });
    yield { entry: { seq, at: recorded.at, ...legal }, before, game };
  }
  if (expected.length || !game?.result) throw new Fault("missing", events.length + 1);
}

/** On a clock, somebody is away only at the second of two missed turns. */
function missedLastTurn(events: LogEntry[], index: number, seat: number): boolean {
  const [created] = events as EventOf<"game_created">[];
  const types = [...definitionOf(created.game).moveEvents, "player_returned"];
  const last = events
    .slice(0, index)
    .findLast((it) => types.includes(it.type) && "seat" in it && it.seat === seat);
  return !!last && "engine" in last && !!last.engine;
}

function decideFrom(
  game: GameState | null,
  recorded: LogEntry,
  secret: string,
): [GameEvent[], GameState] {
  const { seq, at: _at, ...event } = recorded;
  try {
    if (game) {
      const command = commandFor(game, event);
      if (command) return decide(game, ...command);
    } else if (event.type === "game_created") {
      requireSecret(secret, event.commitment);
      const created = create(event.id, event.game, event.seats, event.options, secret, event);
      if (created.preset) requireFit(created, created.preset);
      return begin(created);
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
