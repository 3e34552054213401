/**
 * Each of these screens is a chunk of its own. The list of their files weighs over a kilobyte,
 * so it stays out of the entry chunk, at the cost of one round trip before the first of them.
 */

import { loadRules } from "../domain/rules";
import { loadPages } from "../games/registry";
import { fetchLayouts } from "../table/layouts";
import { type Match, matchIn, type Route } from "./match";

const needing =
  (part: () => Promise<unknown>) =>
  (route: Route): Route =>
  async () =>
    (await Promise.all([route(), part()]))[0];

/** For a screen that draws a game's own pages. */
const withPages = needing(loadPages);

/** For a screen that reads a record. */
const withRules = needing(loadRules);

/** For a screen that draws a table. */
const withLayouts = needing(fetchLayouts);

const ROUTES: Record<string, Route> = {
  "/g/:id/review": withLayouts(() => import("../screens/coach/ReviewScreen")),
  "/new/:game": withPages(() => import("../screens/setup/SetupScreen")),
  "/friends/:game?": withPages(() => import("../screens/friends/setup/SetupScreen")),
  "/quick/:game": withPages(() => import("../screens/quick/QuickScreen")),
  "/j/:code?": withPages(() => import("../screens/friends/setup/JoinScreen")),
  "/settings": () => import("../screens/settings/SettingsScreen"),
  "/devices": () => import("../screens/devices/DevicesScreen"),
  "/privacy": () => import("../screens/privacy/PrivacyScreen"),
  "/history": () => import("../screens/history/HistoryScreen"),
  "/g/:id/replay/:seq?": withLayouts(() => import("../screens/history/ReplayScreen")),
  "/open": () => import("../screens/history/OpenScreen"),
  "/open/:id/:seq?": withLayouts(() => import("../screens/history/OpenedScreen")),
  "/fair": () => import("../screens/history/fair/FairScreen"),
  "/stats": () => import("../screens/stats/StatsScreen"),
  "/daily/:game/:date?": withRules(() => import("../screens/daily/DayScreen")),
  "/c/:code": withPages(() => import("../screens/daily/ChallengeScreen")),
  "/g/:id/challenge": () => import("../screens/daily/RivalsScreen"),
  "/g/:id/compare/:other": withRules(() => import("../screens/daily/CompareScreen")),
  "/g/:id/compare/:other/:seq": withLayouts(
    withRules(() => import("../screens/daily/OtherReplayScreen")),
  ),
  "/learn/:game": withLayouts(
    withPages(() => loadRules().then(() => import("../screens/learn/LearnScreen"))),
  ),
  "/rules/:game": withPages(() => import("../screens/learn/RulesScreen")),
};

const notFound: Route = () => import("./NotFound");

export const matchLazy = (path: string): Match => matchIn(ROUTES, path) ?? [notFound, {}];
