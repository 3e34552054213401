/** The identity as last seen, in localStorage, so that no request waits for IndexedDB. */

import { type Identity, VALIDATORS } from "./dbSchema";

// Missing in the service worker, and it throws where site data is blocked.
declare const localStorage: Record<string, string>;

const KEY = "deste.identity";

export function readIdentityCopy(): Identity | undefined {
  try {
    const copy = JSON.parse(localStorage[KEY]);
    return VALIDATORS.identity(copy) ? copy : undefined;
  } catch {
    return undefined;
  }
}

export function writeIdentityCopy(identity?: Identity): void {
  try {
    // First, so that a write that fails leaves no former token behind.
    delete localStorage[KEY];
    if (identity) localStorage[KEY] = JSON.stringify(identity);
  } catch {
    // The cookie and IndexedDB still hold the token.
  }
}
