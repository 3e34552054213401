import "../lib/install";
import { refresh } from "../sync/games";
import { flushAll } from "../sync/outbox";
import { storageError } from "../sync/status";

/** On a first visit the way to the first card has the network, until it is quiet for a while. */
const QUIET = 2000;
const MAX_DELAY = 15_000;

/** Called once, as the app starts. */
export function startSync(): void {
  const wake = () => {
    if (document.hidden) return;
    flushAll();
    refresh();
  };
  wake();
  storageError.subscribe((trouble) => trouble || wake());
  addEventListener("online", wake);
  document.addEventListener("visibilitychange", wake);
  startBackground();
}

function startBackground(): void {
  const later = () => void setTimeout(startBackground, QUIET / 4);
  const lastFetch = performance.getEntriesByType("resource").at(-1);
  const busyUntil = lastFetch ? lastFetch.startTime + lastFetch.duration + QUIET : QUIET;
  const cached = navigator.serviceWorker?.controller;
  if (!cached && performance.now() < Math.min(busyUntil, MAX_DELAY)) later();
  else import("./background").then((background) => background.start(), later);
}
