/**
 * Each of these screens is a chunk of its own. The list of their files weighs about a kilobyte,
 * so it stays out of the entry chunk, at the cost of one round trip before the first of them.
 */

import { loadRules } from "../domain/rules";
import { loadPages } from "../games/registry";

/** For a screen that draws a game's own pages. */
const withPages =
  <Screen>(load: () => Promise<Screen>) =>
  async () =>
    (await Promise.all([load(), loadPages()]))[0];

/** For a screen that reads a record. */
const withRules =
  <Screen>(load: () => Promise<Screen>) =>
  async () =>
    (await Promise.all([load(), loadRules()]))[0];

export default {
  review: () => import("../screens/coach/ReviewScreen"),
  setup: withPages(() => import("../screens/setup/SetupScreen")),
  friends: withPages(() => import("../screens/friends/setup/SetupScreen")),
  join: withPages(() => import("../screens/friends/setup/JoinScreen")),
  quick: withPages(() => import("../screens/quick/QuickScreen")),
  settings: () => import("../screens/settings/SettingsScreen"),
  devices: () => import("../screens/devices/DevicesScreen"),
  privacy: () => import("../screens/privacy/PrivacyScreen"),
  history: () => import("../screens/history/HistoryScreen"),
  replay: () => import("../screens/history/ReplayScreen"),
  open: () => import("../screens/history/OpenScreen"),
  opened: () => import("../screens/history/OpenedScreen"),
  fair: () => import("../screens/history/fair/FairScreen"),
  stats: () => import("../screens/stats/StatsScreen"),
  learn: withPages(() => loadRules().then(() => import("../screens/learn/LearnScreen"))),
  rules: withPages(() => import("../screens/learn/RulesScreen")),
  daily: withRules(() => import("../screens/daily/DayScreen")),
  challenge: withPages(() => import("../screens/daily/ChallengeScreen")),
  rivals: () => import("../screens/daily/RivalsScreen"),
  compare: withRules(() => import("../screens/daily/CompareScreen")),
  otherReplay: withRules(() => import("../screens/daily/OtherReplayScreen")),
  notFound: () => import("./NotFound"),
};
