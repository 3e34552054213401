import type { ComponentType } from "preact";

export interface ScreenProps {
  /** The `:name` parts of the address. `:game` is always "pisti" or "piles". */
  params: Record<string, string>;
  query: URLSearchParams;
}
export type Route = () => Promise<{ default: ComponentType<ScreenProps> }>;

/** Every screen is a chunk of its own, fetched when its address is first opened. */
const ROUTES: Record<string, Route> = {
  "/g/:id": () => import("../game/GameScreen"),
  "/g/:id/review": () => import("../coach/ReviewScreen"),
  "/": () => import("../home/HomeScreen"),
  "/new/:game": () => import("../setup/SetupScreen"),
  "/play/:game": () => import("../setup/PlayScreen"),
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

/** Fetches a screen ahead of need. A failure shows, if at all, when the screen is opened. */
export const prefetch = (path: string): void => void match(path)[0]().catch(() => {});
