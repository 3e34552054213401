import "../offline/install";
import { refresh } from "./games";
import { storageTrouble } from "./notices";
import { deliverAll } from "./outbox";

/** On a first visit the way to the first card has the network, until it is quiet for a while. */
const QUIET = 2000;
const HEAD_START = 15_000;

/** Called once, as the app starts. */
export function startSync(): void {
  const wake = () => {
    if (document.hidden) return;
    deliverAll();
    refresh();
  };
  wake();
  storageTrouble.subscribe((trouble) => trouble || wake());
  addEventListener("online", wake);
  document.addEventListener("visibilitychange", wake);
  startBackground();
}

function startBackground(): void {
  const later = () => void setTimeout(startBackground, QUIET / 4);
  const lastFetch = performance.getEntriesByType("resource").at(-1);
  const busyUntil = lastFetch ? lastFetch.startTime + lastFetch.duration + QUIET : QUIET;
  const cached = navigator.serviceWorker?.controller;
  if (!cached && performance.now() < Math.min(busyUntil, HEAD_START)) later();
  else import("./background").then((background) => background.start(), later);
}
