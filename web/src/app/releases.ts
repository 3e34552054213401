/** Installs the service worker, and moves to a new release when no tab is in mid-hand. */

import { reachable } from "../api/reachable";
import { address } from "../lib/router";
import { outboxUpdate } from "../sync/outbox";
import { gamesInPlay, offlineSupport } from "../sync/status";

const PLAYING_LOCK = "deste-hand";
const CHECK_INTERVAL = 3600_000;

type BackgroundSync = { sync?: { register(tag: string): Promise<void> } };

export async function watchReleases(): Promise<void> {
  const workers = navigator.serviceWorker;
  let replaced = false;
  let controlled = Boolean(workers.controller);
  holdLockWhileInPlay();
  // A worker becomes active only once it holds every file.
  workers.ready.then(() => offlineSupport.set("ready"));
  const registration = await workers.register("/sw.js");

  // Only at home is there nothing on screen that a reload would lose: a result, a lesson, a key.
  const canReload = () => location.pathname === "/" && !gamesInPlay.value;
  async function applyUpdate() {
    if (!canReload()) return;
    if (replaced) return location.reload();
    if (!registration.waiting) return;
    const { held = [] } = await navigator.locks.query();
    const playing = held.some((lock) => lock.name === PLAYING_LOCK);
    if (!playing && canReload()) registration.waiting?.postMessage("take over");
  }
  const watchInstall = () => registration.installing?.addEventListener("statechange", applyUpdate);
  const checkForUpdate = () => {
    if (!document.hidden) registration.update().catch(() => {});
    applyUpdate();
  };

  workers.addEventListener("controllerchange", () => {
    replaced ||= controlled;
    controlled = true;
    applyUpdate();
  });
  registration.addEventListener("updatefound", watchInstall);
  watchInstall();
  address.subscribe(applyUpdate);
  gamesInPlay.subscribe(applyUpdate);
  document.addEventListener("visibilitychange", checkForUpdate);
  reachable.subscribe((now) => now && checkForUpdate());
  setInterval(checkForUpdate, CHECK_INTERVAL);
  applyUpdate();

  const registerSync = () => {
    if (reachable.value || !outboxUpdate.value?.outbox?.commands.length) return;
    (registration as BackgroundSync).sync?.register("outbox").catch(() => {});
  };
  reachable.subscribe(registerSync);
  outboxUpdate.subscribe(registerSync);
  registerSync();
}

/** The browser drops a lock when its tab dies, so a killed tab can't hold back a release. */
function holdLockWhileInPlay(): void {
  let release: (() => void) | undefined;
  function updateLock() {
    if (!gamesInPlay.value) {
      release?.();
      release = undefined;
    } else if (!release) {
      const over = new Promise<void>((resolve) => {
        release = resolve;
      });
      navigator.locks.request(PLAYING_LOCK, { mode: "shared" }, () => over).catch(() => {});
    }
  }
  gamesInPlay.subscribe(updateLock);
  updateLock();
}
