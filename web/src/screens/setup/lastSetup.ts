import type { GameSettings } from "../../api/types";
import { REGULARS, type Regular } from "../../domain/regulars";
import type { GameName, Level, Options } from "../../domain/types";
import { gameOf } from "../../games/registry";
import { loadLocal, oneOf, saveLocal } from "../../lib/localStorage";

/** A game against the computer, as the player chooses it. */
export interface Setup {
  level: Level;
  players: number;
  options: Options;
  /** Counts only if it is one of this level's. */
  regular?: Regular;
  /** A rated game sets `options` aside. */
  rated?: boolean;
}

/** What was last played, or the defaults. Whatever is stored, this is a game that can start. */
export function lastSetup(game: GameName, key: string = game): Setup {
  const stored = loadLocal(key);
  const { options: offered, seatCounts } = gameOf(game);
  const options = Object.entries(offered).map(([name, allowed]) => [
    name,
    oneOf(allowed, (stored.options as Options | undefined)?.[name]),
  ]);
  return {
    level: oneOf<Level>(["medium", "easy", "hard", "expert"], stored.level),
    players: oneOf(seatCounts, stored.players),
    options: Object.fromEntries(options),
    regular: stored.regular as Regular | undefined,
    rated: stored.rated === true || undefined,
  };
}

export const saveSetup = (game: GameName, setup: Setup): void => saveLocal(game, setup);

export function settingsFor(
  game: GameName,
  { level, players, options, ...setup }: Setup,
): GameSettings {
  const regular = REGULARS[level].find((it) => it === setup.regular);
  const terms = setup.rated ? { rated: true } : { options };
  return { game, ...terms, regular, seats: ["me", ...Array(players - 1).fill(`bot:${level}`)] };
}
