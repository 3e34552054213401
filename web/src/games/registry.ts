/** The games on offer, in the order in which they are listed. */

import type { GameDefinition } from "../domain/definition";
import type { GameName } from "../domain/types";
import { piles } from "./piles";
import { pisti } from "./pisti";

export const GAMES: GameDefinition[] = [pisti, piles];

export const GAME_NAMES: GameName[] = GAMES.map((game) => game.id);

export const gameOf = (name: GameName) => GAMES.find((game) => game.id === name) as GameDefinition;
