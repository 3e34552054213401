import { definitionOf, definitions } from "../domain/definition";
import type { GameName } from "../domain/types";
import type { Game, GamePages } from "./definition";
import { piles } from "./piles";
import { pisti } from "./pisti";

/** The games on offer, in the order in which they are listed. */
export const GAMES: Game[] = [pisti, piles];

definitions.push(...GAMES);

export const GAME_NAMES: GameName[] = GAMES.map((game) => game.id);

export const gameOf = definitionOf as (name: GameName) => Game;

/** Filled by `loadPages`, which the routes that need it await. */
export const pages = {} as Record<GameName, GamePages>;

export const loadPages = (): Promise<unknown> =>
  Promise.all(
    GAMES.map(async (game) => {
      pages[game.id] = (await game.loadPages()).default;
    }),
  );
