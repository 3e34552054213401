import type { ComponentType } from "preact";
import { GAME_NAMES, loadPages } from "../games/registry";
import type { ScreenProps } from "../lib/router";
import GameScreen from "../screens/game/GameScreen";
import HomeScreen from "../screens/home/HomeScreen";
import PlayScreen from "../screens/setup/PlayScreen";

type Route = () => Promise<{ default: ComponentType<ScreenProps> }>;

/** The screens up to the first card are in the entry chunk, to save round trips. */
const eager =
  (Screen: ComponentType<ScreenProps>): Route =>
  async () => ({ default: Screen });

/** For a screen that draws a game's own pages. */
const withPages =
  (route: Route): Route =>
  async () =>
    (await Promise.all([route(), loadPages()]))[0];

/** Every other screen is a chunk of its own, fetched when its address is first opened. */
const ROUTES: Record<string, Route> = {
  "/g/:id/review": () => import("../screens/coach/ReviewScreen"),
  "/g/:id": eager(GameScreen),
  "/": eager(HomeScreen),
  "/play/:game": eager(PlayScreen),
  "/new/:game": withPages(() => import("../screens/setup/SetupScreen")),
  "/friends/:game?": withPages(() => import("../screens/friends/setup/SetupScreen")),
  "/j/:code?": () => import("../screens/friends/setup/JoinScreen"),
  "/settings": () => import("../screens/settings/SettingsScreen"),
  "/devices": () => import("../screens/devices/DevicesScreen"),
  "/history": () => import("../screens/history/HistoryScreen"),
  "/g/:id/replay/:seq?": () => import("../screens/history/ReplayScreen"),
  "/open": () => import("../screens/history/OpenScreen"),
  "/open/:id/:seq?": () => import("../screens/history/OpenedScreen"),
  "/fair": () => import("../screens/history/fair/FairScreen"),
  "/stats": () => import("../screens/stats/StatsScreen"),
  "/learn/:game": withPages(() => import("../screens/learn/LearnScreen")),
  "/rules/:game": withPages(() => import("../screens/learn/RulesScreen")),
};

const notFound: Route = () => import("./NotFound");

export function match(path: string): [Route, ScreenProps["params"]] {
  for (const [pattern, route] of Object.entries(ROUTES)) {
    const source = pattern.replace(
      /\/:(\w+)(\??)/g,
      (_, name, optional) =>
        `(?:/(?<${name}>${name === "game" ? GAME_NAMES.join("|") : "[^/]+"}))${optional}`,
    );
    const found = new RegExp(`^${source}/?$`).exec(path);
    if (found) return [route, { ...found.groups }];
  }
  return [notFound, {}];
}
