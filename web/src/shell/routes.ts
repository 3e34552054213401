import type { ComponentType } from "preact";
import GameScreen from "../game/GameScreen";
import HomeScreen from "../home/HomeScreen";
import PlayScreen from "../setup/PlayScreen";

export interface ScreenProps {
  /** The `:name` parts of the address. `:game` is always "pisti" or "piles". */
  params: Record<string, string>;
  query: URLSearchParams;
}
export type Route = () => Promise<{ default: ComponentType<ScreenProps> }>;

/** The way to the first card comes in one file, since each further trip would be waited for. */
const atHand =
  (Screen: ComponentType<ScreenProps>): Route =>
  async () => ({ default: Screen });

/** Every other screen is a chunk of its own, fetched when its address is first opened. */
const ROUTES: Record<string, Route> = {
  "/g/:id/review": () => import("../coach/ReviewScreen"),
  "/g/:id": atHand(GameScreen),
  "/": atHand(HomeScreen),
  "/play/:game": atHand(PlayScreen),
  "/new/:game": () => import("../setup/SetupScreen"),
  "/friends/:game?": () => import("../friends/setup/SetupScreen"),
  "/j/:code?": () => import("../friends/setup/JoinScreen"),
  "/settings": () => import("../settings/SettingsScreen"),
  "/devices": () => import("../devices/DevicesScreen"),
  "/history": () => import("../history/History"),
  "/g/:id/replay/:seq?": () => import("../history/ReplayScreen"),
  "/open": () => import("../history/Open"),
  "/open/:id/:seq?": () => import("../history/OpenedScreen"),
  "/fair": () => import("../history/fair/Fair"),
  "/stats": () => import("../stats/StatsScreen"),
  "/learn/:game": () => import("../learn/LearnScreen"),
  "/rules/:game": () => import("../learn/rules/RulesScreen"),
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
