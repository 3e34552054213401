/**
 * A write-ahead copy, in localStorage, of the values that nothing else holds. It is written before
 * `change` returns, and removed once IndexedDB has the value.
 */

import { type DbSchema, type StoreName, VALIDATORS } from "./dbSchema";

// Missing in the service worker, and it throws where site data is blocked.
declare const localStorage: Record<string, string>;

const PREFIX = "deste.journal.";

/** How a journalled value joins the stored one, which another tab may have changed since. */
export const MERGE: {
  [S in StoreName]?: (stored: DbSchema[S], journalled: DbSchema[S]) => DbSchema[S];
} = {
  outbox(stored, { commands }) {
    const missing = commands.filter(({ id }) => !stored.commands.some((it) => it.id === id));
    return { ...stored, commands: [...stored.commands, ...missing] };
  },
  offline: (stored, own) => (own.entries.length > stored.entries.length ? own : stored),
};

/** Removes the entry if there is no `value`. Says whether it worked. */
export function writeJournal(store: StoreName, key: string, value?: object): boolean {
  const name = `${PREFIX}${store}.${key}`;
  try {
    if (value) localStorage[name] = JSON.stringify(value);
    else delete localStorage[name];
    return true;
  } catch {
    return false;
  }
}

/** The entries of a store that earlier pages left, by key. */
export function readJournal<S extends StoreName>(store: S): [string, DbSchema[S]][] {
  const prefix = `${PREFIX}${store}.`;
  const names = orElse([], () => Object.keys(localStorage));
  return names.flatMap((name) => {
    const value = name.startsWith(prefix) && orElse(null, () => JSON.parse(localStorage[name]));
    return value && VALIDATORS[store](value) ? [[name.slice(prefix.length), value]] : [];
  });
}

/** Chromium reports blocked IndexedDB as an unknown error, but says so plainly of localStorage. */
export const isSiteDataBlocked = (): boolean =>
  "localStorage" in globalThis && orElse(true, () => !localStorage);

function orElse<T>(fallback: T, read: () => T): T {
  try {
    return read();
  } catch {
    return fallback;
  }
}
