/** IndexedDB that never fails: trouble is reported, and what can't be written stays in memory. */

import { type IDBPDatabase, openDB } from "idb";
import { type DbSchema, VALIDATORS } from "./dbSchema";
import { storageError } from "./status";

type StoreName = keyof DbSchema;

/** An open can hang for ever: behind another tab's upgrade, and in some versions of Safari. */
const OPEN_WITHIN = 4000;

type Edit<S extends StoreName> = (was?: DbSchema[S]) => DbSchema[S] | undefined;

/** Edits that the disk has refused. They apply to whatever it turns out to hold. */
const unwritten: { [S in StoreName]?: Map<string, Edit<S>[]> } = {};
let opening: Promise<IDBPDatabase>[] | undefined;

function memory<S extends StoreName>(storeName: S): Map<string, Edit<S>[]> {
  unwritten[storeName] ??= new Map();
  return unwritten[storeName];
}

const caughtUp = <S extends StoreName>(storeName: S, key: string, stored?: DbSchema[S]) =>
  (memory(storeName).get(key) ?? []).reduce((was, edit) => edit(was), stored);

async function database(): Promise<IDBPDatabase> {
  const forget = () => {
    opening = undefined;
  };
  opening ??= [
    openDB("deste", 1, {
      upgrade(db) {
        for (const storeName in VALIDATORS) db.createObjectStore(storeName);
      },
      blocking(_from, _to, event) {
        (event.target as IDBDatabase).close();
        forget();
      },
      terminated: forget,
    }).then((db) => {
      if (storageError.value === "blocked") storageError.set(null);
      return db;
    }),
    new Promise((_, reject) => setTimeout(reject, OPEN_WITHIN)),
  ];
  return Promise.race(opening);
}

function report(error: unknown): undefined {
  const name = (error as Error | undefined)?.name ?? "";
  const damaged = /NotFound|NotReadable|Version|Unknown|Data/.test(name);
  storageError.set(name === "QuotaExceededError" ? "full" : damaged ? "damaged" : "blocked");
}

function checked<S extends StoreName>(storeName: S, value?: DbSchema[S]): DbSchema[S] | undefined {
  if (value === undefined || (value && VALIDATORS[storeName](value))) return value;
  storageError.set("damaged");
}

export async function read<S extends StoreName>(
  storeName: S,
  key = "",
): Promise<DbSchema[S] | undefined> {
  const stored = await database()
    .then((db) => db.get(storeName, key))
    .catch(report);
  return caughtUp(storeName, key, checked(storeName, stored));
}

export async function keys(storeName: StoreName): Promise<string[]> {
  const stored = await database()
    .then((db) => db.getAllKeys(storeName) as Promise<string[]>)
    .catch(report);
  return [...new Set([...(stored ?? []), ...memory(storeName).keys()])];
}

export async function summaries(): Promise<DbSchema["summaries"][]> {
  const stored = await database()
    .then((db) => db.getAll("summaries"))
    .catch(report);
  const valid = (stored ?? []).filter((it) => checked("summaries", it));
  const all = new Map(valid.map((it) => [it.id, it]));
  for (const id of memory("summaries").keys()) all.set(id, caughtUp("summaries", id, all.get(id)));
  return [...all.values()].filter(Boolean);
}

/**
 * Changes one value in one transaction, so that tabs can't undo each other's writes.
 * `edit` may run any number of times, and deletes by returning undefined.
 */
export async function change<S extends StoreName, T extends DbSchema[S] | undefined>(
  storeName: S,
  key: string,
  edit: (was: DbSchema[S] | undefined) => T,
  durability: IDBTransactionDurability = "default",
): Promise<T> {
  const held = memory(storeName);
  let was: DbSchema[S] | undefined;
  try {
    const { store, done } = (await database()).transaction(storeName, "readwrite", { durability });
    done.catch(() => {});
    was = checked(storeName, await store.get(key));
    const [next, owed] = [edit(caughtUp(storeName, key, was)), held.get(key)];
    if (next !== was) await (next ? store.put(next, key) : store.delete(key));
    await done;
    if (held.get(key) === owed) held.delete(key);
    return next;
  } catch (error) {
    report(error);
    const next = edit(caughtUp(storeName, key, was));
    held.set(key, [...(held.get(key) ?? []), edit]);
    return next;
  }
}
