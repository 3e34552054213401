import type { ComponentType } from "preact";
import { GAME_NAMES } from "../games/registry";
import type { ScreenProps } from "../lib/router";
import GameScreen from "../screens/game/GameScreen";
import HomeScreen from "../screens/home/HomeScreen";
import PlayScreen from "../screens/setup/PlayScreen";

type Route = () => Promise<{ default: ComponentType<ScreenProps> }>;

/** The screens up to the first card are in the entry chunk, to save round trips. */
const eager =
  (Screen: ComponentType<ScreenProps>): Route =>
  async () => ({ default: Screen });

/** `lazyRoutes.ts` says why it is a chunk of its own. */
const deferred =
  (name: keyof typeof import("./lazyRoutes").default): Route =>
  async () =>
    (await import("./lazyRoutes")).default[name]();

const ROUTES: Record<string, Route> = {
  "/g/:id/review": deferred("review"),
  "/g/:id": eager(GameScreen),
  "/": eager(HomeScreen),
  "/play/:game": eager(PlayScreen),
  "/new/:game": deferred("setup"),
  "/friends/:game?": deferred("friends"),
  "/quick/:game": deferred("quick"),
  "/j/:code?": deferred("join"),
  "/settings": deferred("settings"),
  "/devices": deferred("devices"),
  "/privacy": deferred("privacy"),
  "/history": deferred("history"),
  "/g/:id/replay/:seq?": deferred("replay"),
  "/open": deferred("open"),
  "/open/:id/:seq?": deferred("opened"),
  "/fair": deferred("fair"),
  "/stats": deferred("stats"),
  "/daily/:game/:date?": deferred("daily"),
  "/c/:code": deferred("challenge"),
  "/g/:id/challenge": deferred("rivals"),
  "/g/:id/compare/:other": deferred("compare"),
  "/g/:id/compare/:other/:seq": deferred("otherReplay"),
  "/learn/:game": deferred("learn"),
  "/rules/:game": deferred("rules"),
};

const notFound = deferred("notFound");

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
