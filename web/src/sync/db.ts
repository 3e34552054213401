/**
 * The device's store. No call fails or hangs: a change takes effect in memory at once, and stays
 * there until IndexedDB has it. Failures go to `storageError`.
 */

import { announceChange, changedElsewhere, isSame, otherPages, SHOWN } from "./changes";
import { transact } from "./dbConnection";
import { type DbSchema, type StoreName, VALIDATORS } from "./dbSchema";
import { readIdentityCopy, writeIdentityCopy } from "./identityCopy";
import { isSiteDataBlocked, MERGE, readJournal, writeJournal } from "./journal";
import { storageError, unsavedGames } from "./status";

const RETRY_AFTER = 3000;

type Value<S extends StoreName> = DbSchema[S] | undefined;

/** One key's value as it was last read, and the edits that have yet to be written. */
type Cached<S extends StoreName> = {
  stored?: DbSchema[S];
  edits: ((was: Value<S>) => Value<S>)[];
  saving: Promise<void>;
  /** The value that was last announced. */
  shown?: DbSchema[S];
};

const cache: { [S in StoreName]?: Map<string, Cached<S>> } = {};
/** While this is set calls don't wait for IndexedDB, and only `recover` tries it. */
let unavailable = false;
let retryTimer: ReturnType<typeof setTimeout> | undefined;

function cacheOf<S extends StoreName>(store: S): Map<string, Cached<S>> {
  cache[store] ??= new Map();
  return cache[store];
}

function cached<S extends StoreName>(store: S, key: string): Cached<S> {
  const entry = cacheOf(store).get(key) ?? { edits: [], saving: Promise.resolve() };
  cacheOf(store).set(key, entry);
  return entry;
}

/** The value as far as this page knows, without asking IndexedDB. */
export function peek<S extends StoreName>(store: S, key = ""): Value<S> {
  const { stored, edits } = cached(store, key);
  return edits.reduce((was, edit) => edit(was), stored);
}

export const peekAll = <S extends StoreName>(store: S): DbSchema[S][] =>
  [...cacheOf(store).keys()].flatMap((key) => peek(store, key) ?? []);

/** Follows everything that may alter what `peek` gives. */
function publish<S extends StoreName>(store: S, key: string): void {
  if (store === "identity") writeIdentityCopy(peek("identity"));
  if (!SHOWN.includes(store)) return;
  const [entry, value] = [cached(store, key), peek(store, key)];
  if (!isSame(value, entry.shown)) announceChange();
  entry.shown = value;
}

export async function read<S extends StoreName>(store: S, key = ""): Promise<Value<S>> {
  function replace(found: Value<S>) {
    cached(store, key).stored = valid(store, found);
    publish(store, key);
  }
  await query(store, (it) => it.get(key), replace);
  return peek(store, key);
}

export async function keys(store: StoreName): Promise<string[]> {
  const stored = await query(
    store,
    (it) => it.getAllKeys(),
    (found) => found as string[],
  );
  const held = [...cacheOf(store).keys()].filter((key) => peek(store, key));
  return [...new Set([...(stored ?? []), ...held])];
}

export async function summaries(): Promise<DbSchema["summaries"][]> {
  const entries = cacheOf("summaries");
  function replaceAll(found: DbSchema["summaries"][]) {
    for (const entry of entries.values()) entry.stored = undefined;
    for (const it of found) if (valid("summaries", it)) cached("summaries", it.id).stored = it;
    for (const id of entries.keys()) publish("summaries", id);
  }
  await query("summaries", (it) => it.getAll(), replaceAll);
  return peekAll("summaries");
}

/**
 * Changes one value in one transaction, so that tabs can't undo each other's writes. `edit` deletes
 * by returning undefined. It may run any number of times, also on its own result.
 */
export async function change<S extends StoreName, T extends Value<S>>(
  store: S,
  key: string,
  edit: (was: Value<S>) => T,
  durability: IDBTransactionDurability = "default",
): Promise<T> {
  cached(store, key).edits.push(edit);
  publish(store, key);
  if (store in MERGE) writeJournal(store, key, peek(store, key));
  await save(store, key, durability);
  return peek(store, key) as T;
}

function save<S extends StoreName>(store: S, key: string, durability: IDBTransactionDurability) {
  const entry = cached(store, key);
  entry.saving = entry.saving.then(async () => {
    let [applied, next]: [number, Value<S>] = [0, undefined];
    let differs = false;
    function write(objects: IDBObjectStore) {
      const request = objects.get(key);
      request.onsuccess = () => {
        entry.stored = valid(store, request.result);
        [applied, next] = [entry.edits.length, peek(store, key)];
        differs ||= SHOWN.includes(store) && !isSame(next, entry.stored);
        try {
          if (next !== entry.stored) next ? objects.put(next, key) : objects.delete(key);
        } catch (error) {
          // Safari can answer the read after leaving the page has ended its transaction.
          if ((error as Error).name !== "TransactionInactiveError") throw error;
          applied = 0;
        }
      };
    }
    const saved = !entry.edits.length || (await run(store, write, durability));
    if (saved && applied) {
      if (differs) otherPages.postMessage({ store, key });
      [entry.stored, entry.edits] = [next, entry.edits.slice(applied)];
    }
    publish(store, key);
    if (!(store in MERGE)) return;
    const unsaved = entry.edits.length ? peek(store, key) : undefined;
    const atRisk = !writeJournal(store, key, unsaved) && unsaved && !saved;
    const others = unsavedGames.value.filter((game) => game !== key);
    if (atRisk || unsavedGames.value.includes(key))
      unsavedGames.set(atRisk ? [...others, key] : others);
  });
  return entry.saving;
}

async function query<Found, T>(
  store: StoreName,
  ask: (objects: IDBObjectStore) => IDBRequest<Found>,
  use: (found: Found) => T,
): Promise<T | undefined> {
  let answer: T | undefined;
  await run(store, (objects) => {
    const request = ask(objects);
    request.onsuccess = () => (answer = use(request.result));
  });
  return answer;
}

const run = async (...args: Parameters<typeof transact>): Promise<boolean> =>
  !unavailable && transact(...args).then(() => true, report);

function valid<S extends StoreName>(store: S, value: Value<S>): Value<S> {
  if (value === undefined || (value && VALIDATORS[store](value))) return value;
  storageError.set("damaged");
}

function report(error: unknown): false {
  const name = (error as Error | undefined)?.name ?? "";
  if (name === "QuotaExceededError") storageError.set("full");
  else if (/NotFound|NotReadable|Version|Data/.test(name)) storageError.set("damaged");
  else {
    unavailable = true;
    const blocked = /Security|Type/.test(name) || isSiteDataBlocked();
    storageError.set(blocked ? "blocked" : "unresponsive");
  }
  retryTimer ??= setTimeout(recover, RETRY_AFTER);
  return false;
}

/** Writes all that is only in memory. A failure on the way sets the timer again. */
async function recover(): Promise<void> {
  retryTimer = undefined;
  const stores = Object.keys(VALIDATORS) as StoreName[];
  await Promise.all(stores.map((store) => transact(store, (it) => it.count("")))).catch(report);
  if (retryTimer) return;
  unavailable = false;
  const saves = stores.flatMap((store) =>
    [...cacheOf(store)].map(([key, { edits }]) => edits.length && save(store, key, "strict")),
  );
  await Promise.all(saves);
  if (!retryTimer && storageError.value !== "damaged") storageError.set(null);
}

function replayJournal<S extends StoreName>(store: S): void {
  for (const [key, value] of readJournal(store))
    change(store, key, (was) => (was ? MERGE[store]?.(was, value) : value), "strict");
}

otherPages.onmessage = ({ data }) =>
  read(data.store, data.key).then(() => changedElsewhere.set(data));
cached("identity", "").stored = readIdentityCopy();
for (const store in MERGE) replayJournal(store as StoreName);
