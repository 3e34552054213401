import "../lib/install";
import { afterFirstCard, expectFirstCard } from "../lib/firstCard";
import { refresh } from "../sync/games";
import { flushAll } from "../sync/outbox";
import { storageError } from "../sync/status";

/** On a first visit, delay precaching until the network is idle, so that it doesn't slow the deal. */
const IDLE_TIME = 2000;
const MAX_DELAY = 15_000;

/** Called once, as the app starts. */
export function startSync(): void {
  if (location.pathname.startsWith("/play/")) expectFirstCard();
  const syncNow = () => {
    if (document.hidden) return;
    flushAll();
    refresh();
  };
  syncNow();
  storageError.subscribe((error) => error || syncNow());
  addEventListener("online", syncNow);
  document.addEventListener("visibilitychange", syncNow);
  startBackground();
}

function startBackground(): void {
  const retryLater = () => void setTimeout(startBackground, IDLE_TIME / 4);
  const lastFetch = performance.getEntriesByType("resource").at(-1);
  const busyUntil = lastFetch ? lastFetch.startTime + lastFetch.duration + IDLE_TIME : IDLE_TIME;
  const cached = navigator.serviceWorker?.controller;
  if (!cached && performance.now() < Math.min(busyUntil, MAX_DELAY)) retryLater();
  else
    afterFirstCard()
      .then(() => import("./background"))
      .then((background) => background.start(), retryLater);
}
