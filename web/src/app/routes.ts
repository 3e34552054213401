import type { ComponentType } from "preact";
import type { ScreenProps } from "../lib/router";
import GameScreen from "../screens/game/GameScreen";
import HomeScreen from "../screens/home/HomeScreen";
import PlayScreen from "../screens/setup/PlayScreen";

export type Route = () => Promise<{ default: ComponentType<ScreenProps> }>;

/** The way to the first card comes in one file, since each further trip would be waited for. */
const eager =
  (Screen: ComponentType<ScreenProps>): Route =>
  async () => ({ default: Screen });

/** Every other screen is a chunk of its own, fetched when its address is first opened. */
const ROUTES: Record<string, Route> = {
  "/g/:id/review": () => import("../screens/coach/ReviewScreen"),
  "/g/:id": eager(GameScreen),
  "/": eager(HomeScreen),
  "/play/:game": eager(PlayScreen),
  "/new/:game": () => import("../screens/setup/SetupScreen"),
  "/friends/:game?": () => import("../screens/friends/setup/SetupScreen"),
  "/j/:code?": () => import("../screens/friends/setup/JoinScreen"),
  "/settings": () => import("../screens/settings/SettingsScreen"),
  "/devices": () => import("../screens/devices/DevicesScreen"),
  "/history": () => import("../screens/history/HistoryScreen"),
  "/g/:id/replay/:seq?": () => import("../screens/history/ReplayScreen"),
  "/open": () => import("../screens/history/OpenScreen"),
  "/open/:id/:seq?": () => import("../screens/history/OpenedScreen"),
  "/fair": () => import("../screens/history/fair/FairScreen"),
  "/stats": () => import("../screens/stats/StatsScreen"),
  "/learn/:game": () => import("../screens/learn/LearnScreen"),
  "/rules/:game": () => import("../screens/learn/RulesScreen"),
};

const notFound: Route = () => import("./NotFound");

export function match(path: string): [Route, ScreenProps["params"]] {
  for (const [pattern, route] of Object.entries(ROUTES)) {
    const source = pattern.replace(
      /\/:(\w+)(\??)/g,
      (_, name, optional) =>
        `(?:/(?<${name}>${name === "game" ? "pisti|piles" : "[^/]+"}))${optional}`,
    );
    const found = new RegExp(`^${source}/?$`).exec(path);
    if (found) return [route, { ...found.groups }];
  }
  return [notFound, {}];
}
