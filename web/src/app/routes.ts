import GameScreen from "../screens/game/GameScreen";
import HomeScreen from "../screens/home/HomeScreen";
import PlayScreen from "../screens/setup/PlayScreen";
import { type Match, matchIn, type Route } from "./match";

/** The screens up to the first card are in the entry chunk, to save round trips. */
const ROUTES: Record<string, Route> = {
  "/": async () => ({ default: HomeScreen }),
  "/play/:game": async () => ({ default: PlayScreen }),
  "/g/:id": async () => ({ default: GameScreen }),
};

export const match = async (path: string): Promise<Match> =>
  matchIn(ROUTES, path) ?? (await import("./lazyRoutes")).matchLazy(path);
