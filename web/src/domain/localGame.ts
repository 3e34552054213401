/** A game whose whole log is on this device: for offline play, tutorials, replays and checks. */

import type { Command } from "./commands";
import { decide } from "./decide";
import type { GameEvent, LogEntry } from "./events";
import type { GameRecord } from "./record";
import { redact } from "./redact";
import { chance, cutsMade, fold, type GameState, turn } from "./state";
import type { PublicEvent, View } from "./types";
import { applyEvents } from "./view";

export { Illegal } from "./commands";
export { create } from "./create";

type Visible = { view: View; events: PublicEvent[] };

export class LocalGame {
  game: GameState;
  private readonly visibleCache = new Map<number | null, Visible>();

  constructor(public entries: LogEntry[]) {
    this.game = fold(entries);
  }

  /** From `create`'s event, and any that should follow it whatever chance says: a fixed deal. */
  static begin(...events: GameEvent[]): LocalGame {
    const at = new Date().toISOString();
    return new LocalGame(events.map((event, before) => ({ seq: before + 1, at, ...event })));
  }

  /** A record up to event `seq`. It is folded as it stands, not checked. */
  static of({ events: [first, ...rest], secret }: GameRecord, seq = Infinity): LocalGame {
    return new LocalGame([{ ...first, secret } as LogEntry, ...rest.slice(0, seq - 1)]);
  }

  get turn(): number | null {
    return turn(this.game);
  }

  /** The seed for the move that is due, if the computer makes it. */
  get botSeed(): Uint8Array {
    return chance(this.game).botSeed(this.game.moves + 1);
  }

  /** Gives the new entries, or throws Illegal. Time never runs back, though a device's clock may. */
  do(seat: number, command: Command, now = Date.now()): LogEntry[] {
    const [events, game] = decide(this.game, seat, command);
    const last = this.entries[this.entries.length - 1];
    const at = new Date(Math.max(now, Date.parse(last.at))).toISOString();
    const added = events.map((event, before) => ({ seq: last.seq + before + 1, at, ...event }));
    this.game = game;
    this.entries = [...this.entries, ...added];
    return added;
  }

  /** The view and events of a seat, or of a spectator. Each change gives new objects. */
  visibleTo(viewer: number | null): Visible {
    const known = this.visibleCache.get(viewer);
    if (known?.events.length === this.entries.length) return known;
    const added = this.entries.slice(known?.events.length).map((entry) => redact(entry, viewer));
    const view = applyEvents(added, viewer, known?.view) as View;
    const visible = { view, events: [...(known?.events ?? []), ...added] };
    this.visibleCache.set(viewer, visible);
    return visible;
  }

  /** The finished game with nothing hidden. The secret stands once, on top. */
  record(): GameRecord {
    const { id, game, options, seats, commitment, secret = "", result } = this.game;
    if (!result) throw new Error("A game has no record until it is over");
    const events = this.entries.map((entry) => {
      if (entry.type !== "game_created") return entry;
      const { secret: _secret, invite: _invite, ...shareable } = entry;
      return shareable;
    });
    return {
      format: "deste-record",
      format_version: 1,
      ...{ id, game, options, seats, commitment, secret },
      cuts: cutsMade(this.game),
      events,
      result,
    };
  }
}
