import type { ComponentType } from "preact";
import { GAME_NAMES } from "../games/registry";
import type { ScreenProps } from "../lib/router";

export type Route = () => Promise<{ default: ComponentType<ScreenProps> }>;
export type Match = [Route, ScreenProps["params"]];

/** The first of `routes` whose pattern fits the path. */
export function matchIn(routes: Record<string, Route>, path: string): Match | undefined {
  for (const [pattern, route] of Object.entries(routes)) {
    const source = pattern.replace(
      /\/:(\w+)(\??)/g,
      (_, name, optional) =>
        `(?:/(?<${name}>${name === "game" ? GAME_NAMES.join("|") : "[^/]+"}))${optional}`,
    );
    const found = new RegExp(`^${source}/?$`).exec(path);
    if (found) return [route, { ...found.groups }];
  }
}
