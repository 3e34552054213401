/** A game whose whole log is on this device: for offline play, tutorials, replays and checks. */

import type { GameRecord } from "../api/types";
import type { Command } from "./commands";
import { advance } from "./decide";
import type { Entry, GameEvent } from "./events";
import { followAll } from "./follow";
import { chance, cutsMade, fold, type Game, turn } from "./game";
import { see } from "./sight";
import type { SeenEvent, View } from "./types";

export { Illegal } from "./commands";
export { create } from "./create";

type Sight = { view: View; events: SeenEvent[] };

export class LocalGame {
  game: Game;
  private readonly sights = new Map<number | null, Sight>();

  constructor(public entries: Entry[]) {
    this.game = fold(entries);
  }

  /** From `create`'s event, and any that should follow it whatever chance says: a fixed deal. */
  static begin(...events: GameEvent[]): LocalGame {
    const at = new Date().toISOString();
    return new LocalGame(events.map((event, before) => ({ seq: before + 1, at, ...event })));
  }

  /** A record up to event `seq`. It is folded as it stands, not checked. */
  static of({ events: [first, ...rest], secret }: GameRecord, seq = Infinity): LocalGame {
    return new LocalGame([{ ...first, secret } as Entry, ...rest.slice(0, seq - 1)]);
  }

  get turn(): number | null {
    return turn(this.game);
  }

  /** The seed for the move that is due, if the computer makes it. */
  get botSeed(): Uint8Array {
    return chance(this.game).botSeed(this.game.moves + 1);
  }

  /** Gives the new entries, or throws Illegal. Time never runs back, though a device's clock may. */
  do(seat: number, command: Command, now = Date.now()): Entry[] {
    const [events, game] = advance(this.game, seat, command);
    const last = this.entries[this.entries.length - 1];
    const at = new Date(Math.max(now, Date.parse(last.at))).toISOString();
    const added = events.map((event, before) => ({ seq: last.seq + before + 1, at, ...event }));
    this.game = game;
    this.entries = [...this.entries, ...added];
    return added;
  }

  /** The view and events of a seat, or of a spectator. Each change gives new objects. */
  sight(viewer: number | null): Sight {
    const known = this.sights.get(viewer);
    if (known?.events.length === this.entries.length) return known;
    const added = this.entries.slice(known?.events.length).map((entry) => see(entry, viewer));
    const view = followAll(added, viewer, known?.view) as View;
    const sight = { view, events: [...(known?.events ?? []), ...added] };
    this.sights.set(viewer, sight);
    return sight;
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
