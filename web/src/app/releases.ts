/** Installs the service worker, and moves to a new release when no tab is in mid-hand. */

import { reachable } from "../api/reachable";
import { address } from "../lib/router";
import { outboxUpdate } from "../sync/outbox";
import { gamesInPlay } from "../sync/status";

const HAND = "deste-hand";
const LOOK_EVERY = 3600_000;

type BackgroundSync = { sync?: { register(tag: string): Promise<void> } };

export async function watchReleases(): Promise<void> {
  const workers = navigator.serviceWorker;
  let replaced = false;
  let controlled = Boolean(workers.controller);
  holdLockWhileInPlay();
  const registration = await workers.register("/sw.js");

  // Only at home is there nothing on screen that a reload would lose: a result, a lesson, a key.
  const atRest = () => location.pathname === "/" && !gamesInPlay.value;
  async function advance() {
    if (!atRest()) return;
    if (replaced) return location.reload();
    if (!registration.waiting) return;
    const { held = [] } = await navigator.locks.query();
    const playing = held.some((lock) => lock.name === HAND);
    if (!playing && atRest()) registration.waiting?.postMessage("take over");
  }
  const watchInstall = () => registration.installing?.addEventListener("statechange", advance);
  const look = () => {
    if (!document.hidden) registration.update().catch(() => {});
    advance();
  };

  workers.addEventListener("controllerchange", () => {
    replaced ||= controlled;
    controlled = true;
    advance();
  });
  registration.addEventListener("updatefound", watchInstall);
  watchInstall();
  address.subscribe(advance);
  gamesInPlay.subscribe(advance);
  document.addEventListener("visibilitychange", look);
  reachable.subscribe((now) => now && look());
  setInterval(look, LOOK_EVERY);
  advance();

  const deliverLater = () => {
    if (reachable.value || !outboxUpdate.value?.outbox?.commands.length) return;
    (registration as BackgroundSync).sync?.register("outbox").catch(() => {});
  };
  reachable.subscribe(deliverLater);
  outboxUpdate.subscribe(deliverLater);
  deliverLater();
}

/** The browser drops a lock when its tab dies, so a killed tab can't hold back a release. */
function holdLockWhileInPlay(): void {
  let release: (() => void) | undefined;
  function adjust() {
    if (!gamesInPlay.value) {
      release?.();
      release = undefined;
    } else if (!release) {
      const over = new Promise<void>((resolve) => {
        release = resolve;
      });
      navigator.locks.request(HAND, { mode: "shared" }, () => over).catch(() => {});
    }
  }
  gamesInPlay.subscribe(adjust);
  adjust();
}
