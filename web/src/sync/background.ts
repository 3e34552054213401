import { keepCurrent } from "../offline/releases";
import { me } from "./games";
import { reachable } from "./notices";
import { tend } from "./tend";

export function start(): void {
  if ("serviceWorker" in navigator) keepCurrent().catch(fetchOfflinePlay);
  else fetchOfflinePlay();

  const wake = () => document.hidden || tend();
  wake();
  addEventListener("online", wake);
  document.addEventListener("visibilitychange", wake);
  reachable.subscribe((now) => now && wake());

  const played = () => Object.values(me.value?.stats ?? {}).reduce((n, it) => n + it.played, 0);
  let seen = played();
  me.subscribe(() => {
    if (played() === seen) return;
    seen = played();
    tend();
  });
}

/** With no service worker, only what the page already holds is there once the network goes. */
function fetchOfflinePlay(): void {
  import("../offline/driver").catch(() => {});
  import("../setup/NoDeal").catch(() => {});
}
