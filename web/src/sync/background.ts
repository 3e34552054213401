import { explain } from "../i18n/problem";
import { keepCurrent } from "../offline/releases";
import { fetchTableSheets } from "../table/sheets";
import { reclaim } from "./devices";
import { me } from "./games";
import { tend } from "./tend";

export function start(): void {
  if ("serviceWorker" in navigator) keepCurrent().catch(fetchOfflinePlay);
  else fetchOfflinePlay();

  const wake = () => document.hidden || tend();
  reclaim().catch(() => {});
  wake();
  addEventListener("online", wake);
  document.addEventListener("visibilitychange", wake);

  const played = () => Object.values(me.value?.stats ?? {}).reduce((n, it) => n + it.played, 0);
  let seen = played();
  if (seen) askToPersist();
  me.subscribe(() => {
    if (played() === seen) return;
    seen = played();
    tend();
    askToPersist();
  });
}

/** Not before there is a game to lose, since Firefox puts the question to the player. */
function askToPersist(): void {
  navigator.storage?.persist?.().catch(() => {});
}

/** With no service worker, only what the page already holds is there once the network goes. */
function fetchOfflinePlay(): void {
  Promise.allSettled([
    import("../offline/driver"),
    import("../setup/NoDeal"),
    import("../home/Going"),
    import("../game/sheets/Sheets"),
    fetchTableSheets(),
    explain("unreachable"),
  ]);
}
