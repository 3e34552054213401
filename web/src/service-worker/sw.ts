/** The service worker. It serves the app's own files, and never intercepts requests to the API. */

import { cacheNames } from "workbox-core";
import { createHandlerBoundToURL, precacheAndRoute } from "workbox-precaching";
import { NavigationRoute, registerRoute } from "workbox-routing";
import { flushAll } from "../sync/outbox";
import "./push";

declare const self: ServiceWorkerGlobalScope;

const FORMER = "deste-former-release";
const NOT_SCREENS = [/^\/(api|schema|assets|icons|healthz|metrics)\b/, /^\/[^/?]*\.\w/];

precacheAndRoute(self.__WB_MANIFEST);
registerRoute(
  new NavigationRoute(createHandlerBoundToURL("/index.html"), { denylist: NOT_SCREENS }),
);
registerRoute(
  ({ url }) => url.pathname.startsWith("/assets/"),
  async ({ request }) => (await caches.match(request, { cacheName: FORMER })) ?? fetch(request),
);

/** A tab that still runs the release before this one may yet ask for one of its screens. */
async function keepFormerRelease(): Promise<void> {
  await caches.delete(FORMER);
  const [current, former] = await Promise.all(
    [cacheNames.precache, FORMER].map((it) => caches.open(it)),
  );
  for (const request of await current.keys()) {
    const file = request.url.includes("/assets/") && (await current.match(request));
    if (file) await former.put(request, file);
  }
}

self.addEventListener("message", (event) => {
  if (event.data !== "take over") return;
  event.waitUntil(keepFormerRelease().finally(() => self.skipWaiting()));
});
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

// Background Sync: a move made offline is sent even if the app is never opened again.
self.addEventListener("sync", (event) => (event as ExtendableEvent).waitUntil(flushAll()));
