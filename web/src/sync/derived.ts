/** What the screens show of the player and their games. All of it follows from the store. */

import type { Me, Stats } from "../api/types";
import { definitions } from "../domain/definition";
import { isSolo } from "../domain/seats";
import { repeatsDeal } from "../domain/terms";
import type { GameName } from "../domain/types";
import { type Observable, observable } from "../lib/observable";
import { isSame, storeVersion } from "./changes";
import { keys, peek, peekAll, read, summaries } from "./db";
import type { Profile, SavedProfile, Summary } from "./dbSchema";

/** `sending` says that a command of yours waits in the outbox, so that it is not `your_turn`. */
export type Listed = Summary & { sending?: boolean };

const loaded = observable(false);

/** Null until the store has been read. */
function derive<T>(compute: () => T): Omit<Observable<T | null>, "set"> {
  const derived = observable<T | null>(null);
  function update() {
    const next = loaded.value ? compute() : null;
    if (!isSame(next, derived.value)) derived.set(next);
  }
  loaded.subscribe(update);
  storeVersion.subscribe(update);
  return derived;
}

/** `stats` are the server's, with the results that the device has had since. */
export const me = derive(profile);

export const activeGames = derive(() =>
  listedGames((game) => !game.result && game.device !== "forgotten"),
);

/** Reads the store, at the start and in case a frozen page has missed another's changes. */
export async function refreshFromDevice(): Promise<void> {
  const outboxes = (await keys("outbox")).map((game) => read("outbox", game));
  await Promise.all([read("me"), read("identity"), summaries(), ...outboxes]);
  loaded.set(true);
}

export const newestFirst = (a: Summary, b: Summary): number =>
  Date.parse(b.created_at) - Date.parse(a.created_at);

/** Newest first. A screen that calls this while drawing must follow `storeVersion`. */
export function listedGames(wanted: (game: Summary) => unknown): Listed[] {
  return peekAll("summaries")
    .filter((game) => wanted(game) && !isUndealtSolo(game))
    .sort(newestFirst)
    .map((game) =>
      peek("outbox", game.id)?.commands.length
        ? { ...game, your_turn: false, sending: true }
        : game,
    );
}

/** The device has more of this game than the server, and is to send it. */
export const isUnsent = (game?: Summary): boolean =>
  game?.device === "unsent" || !!game?.undelivered;

/** What a request for a game leaves behind if the player gave up waiting for its answer. */
export const isUndealtSolo = (game: Summary): boolean =>
  (game.status === "cutting" || game.result?.reason === "called_off") && isSolo(game);

/** The results that the server's statistics lack, in the order in which they ended. */
export const uncountedGames = (): Summary[] =>
  peekAll("summaries")
    .filter((game) => isUnsent(game) || (!game.device && peek("me")?.uncounted?.includes(game.id)))
    .filter((game) => game.outcome)
    .sort((a, b) => Date.parse(a.ended_at as string) - Date.parse(b.ended_at as string));

function profile(): Profile {
  const { uncounted: _, revision: __, ...known } = peek("me") ?? NO_PLAYER;
  const since = uncountedGames();
  const stats = (name: GameName) =>
    since.filter((game) => game.game === name).reduce(counted, known.stats[name] ?? UNPLAYED);
  return {
    ...known,
    stats: Object.fromEntries(definitions.map(({ id }) => [id, stats(id)])) as Me["stats"],
  };
}

export const NO_PLAYER: SavedProfile = { id: null, name: "", has_recovery_key: false, stats: {} };

const UNPLAYED: Stats = { played: 0, won: 0, drawn: 0, lost: 0, streak: 0, best: 0 };

function counted(stats: Stats, { outcome, preset }: Summary): Stats {
  if (!outcome) return stats;
  const run = outcome === "lost" ? 0 : stats.streak + Number(outcome === "won");
  const streak = repeatsDeal({ preset }) ? stats.streak : run;
  const best = Math.max(stats.best, streak);
  return { ...stats, played: stats.played + 1, [outcome]: stats[outcome] + 1, streak, best };
}
