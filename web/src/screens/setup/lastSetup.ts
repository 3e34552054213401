import type { GameSettings } from "../../api/types";
import type { GameName, Level, Options } from "../../domain/types";
import { loadLocal, oneOf, saveLocal } from "../../lib/localStorage";

/** A game against the computer, as the player chooses it. */
export interface Setup {
  level: Level;
  players: number;
  options: Options;
}

/** The values that each option may have. The first is the default. */
const OPTIONS: Record<GameName, Record<string, Options[string][]>> = {
  pisti: { target: [null, 101, 151], last_card_pisti: [true, false], jack_up: ["stays", "buried"] },
  piles: { cover: ["value", "rank"] },
};

/** What was last played, or the defaults. Whatever is stored, this is a game that can start. */
export function lastSetup(game: GameName, key: string = game): Setup {
  const stored = loadLocal(key);
  const options = Object.entries(OPTIONS[game]).map(([name, allowed]) => [
    name,
    oneOf(allowed, (stored.options as Options | undefined)?.[name]),
  ]);
  return {
    level: oneOf<Level>(["medium", "easy", "hard", "expert"], stored.level),
    players: game === "piles" ? 4 : oneOf([2, 4], stored.players),
    options: Object.fromEntries(options),
  };
}

export const saveSetup = (game: GameName, setup: Setup): void => saveLocal(game, setup);

export function settingsFor(game: GameName, { level, players, options }: Setup): GameSettings {
  return { game, options, seats: ["me", ...Array(players - 1).fill(`bot:${level}`)] };
}
