import type { GameName } from "../domain/types";

/**
 * The same in every language. They are apart from the definitions because the service worker and
 * the build need them, and can't load a module that draws.
 */
export const TITLES: Record<GameName, string> = { pisti: "Pişti", piles: "Piles" };
