import { GAME_NAMES } from "../games/registry";
import { watchOffers } from "../screens/people/watch";
import { backgroundSync } from "../sync/backgroundSync";
import { mergeFormerPlayers } from "../sync/devices";
import { loadDivergences } from "../sync/divergences";
import { me, refresh } from "../sync/games";
import { keptSearch } from "../sync/keptSearch";
import { offlineSupport } from "../sync/status";
import { fetchLayouts } from "../table/layouts";
import { fetchTableSheets } from "../table/lazySheets";
import { explain } from "../ui/explain";
import { watchComputerTurns } from "./computerTurns";
import { announceOfflineReady } from "./offlineReady";
import { watchReleases } from "./releases";

export function start(): void {
  announceOfflineReady();
  watchComputerTurns();
  watchOffers();
  const search = keptSearch();
  if (search)
    import("../screens/quick/MatchFound").then((it) => it.resumeSearch(search)).catch(() => {});
  if ("serviceWorker" in navigator) watchReleases().catch(fetchOfflinePlay);
  else fetchOfflinePlay();

  loadDivergences();

  const syncNow = () => document.hidden || backgroundSync();
  mergeFormerPlayers().catch(() => {});
  syncNow();
  addEventListener("online", syncNow);
  document.addEventListener("visibilitychange", syncNow);
  // An idle page sends nothing, so it would not find out that the server is out of reach.
  addEventListener("offline", refresh);

  const played = () => Object.values(me.value?.stats ?? {}).reduce((n, it) => n + it.played, 0);
  let lastPlayed = played();
  if (lastPlayed) askToPersist();
  me.subscribe(() => {
    if (played() === lastPlayed) return;
    lastPlayed = played();
    backgroundSync();
    askToPersist();
  });
}

/** Not before there is a game to lose, since Firefox puts the question to the player. */
function askToPersist(): void {
  navigator.storage?.persist?.().catch(() => {});
}

/** With no service worker, only what the page already holds is there once the network goes. */
function fetchOfflinePlay(): void {
  if (offlineSupport.value !== "ready") offlineSupport.set("openPage");
  Promise.allSettled([
    import("../sync/offline").then(async ({ loadRules, loadSearch }) => {
      await loadRules();
      await Promise.all(GAME_NAMES.map(loadSearch));
    }),
    import("../screens/coach/Hint"),
    import("../screens/home/Offline"),
    import("../screens/game/signal/Signal"),
    import("../screens/setup/NoDeal"),
    import("../screens/home/ActiveGames"),
    import("../screens/home/Sections"),
    import("../screens/game/sheets/Sheets"),
    fetchLayouts(),
    fetchTableSheets(),
    explain("unreachable"),
  ]);
}
