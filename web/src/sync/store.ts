/** IndexedDB that never fails: trouble is reported, and what can't be written stays in memory. */

import { type IDBPDatabase, openDB } from "idb";
import { storageTrouble } from "./notices";
import { type Shelves, SOUND } from "./shelves";

type Shelf = keyof Shelves;

/** An open can hang for ever: behind another tab's upgrade, and in some versions of Safari. */
const OPEN_WITHIN = 4000;

type Edit<S extends Shelf> = (was?: Shelves[S]) => Shelves[S] | undefined;

/** Edits that the disk has refused. They apply to whatever it turns out to hold. */
const unwritten: { [S in Shelf]?: Map<string, Edit<S>[]> } = {};
let opening: Promise<IDBPDatabase>[] | undefined;

function memory<S extends Shelf>(shelf: S): Map<string, Edit<S>[]> {
  unwritten[shelf] ??= new Map();
  return unwritten[shelf];
}

const caughtUp = <S extends Shelf>(shelf: S, key: string, stored?: Shelves[S]) =>
  (memory(shelf).get(key) ?? []).reduce((was, edit) => edit(was), stored);

async function database(): Promise<IDBPDatabase> {
  const forget = () => {
    opening = undefined;
  };
  opening ??= [
    openDB("deste", 1, {
      upgrade(db) {
        for (const shelf in SOUND) db.createObjectStore(shelf);
      },
      blocking(_from, _to, event) {
        (event.target as IDBDatabase).close();
        forget();
      },
      terminated: forget,
    }).then((db) => {
      if (storageTrouble.value === "blocked") storageTrouble.set(null);
      return db;
    }),
    new Promise((_, reject) => setTimeout(reject, OPEN_WITHIN)),
  ];
  return Promise.race(opening);
}

function report(error: unknown): undefined {
  const name = (error as Error | undefined)?.name ?? "";
  const damaged = /NotFound|NotReadable|Version|Unknown|Data/.test(name);
  storageTrouble.set(name === "QuotaExceededError" ? "full" : damaged ? "damaged" : "blocked");
}

function checked<S extends Shelf>(shelf: S, value?: Shelves[S]): Shelves[S] | undefined {
  if (value === undefined || (value && SOUND[shelf](value))) return value;
  storageTrouble.set("damaged");
}

export async function read<S extends Shelf>(shelf: S, key = ""): Promise<Shelves[S] | undefined> {
  const stored = await database()
    .then((db) => db.get(shelf, key))
    .catch(report);
  return caughtUp(shelf, key, checked(shelf, stored));
}

export async function keys(shelf: Shelf): Promise<string[]> {
  const stored = await database()
    .then((db) => db.getAllKeys(shelf) as Promise<string[]>)
    .catch(report);
  return [...new Set([...(stored ?? []), ...memory(shelf).keys()])];
}

export async function summaries(): Promise<Shelves["summaries"][]> {
  const stored = await database()
    .then((db) => db.getAll("summaries"))
    .catch(report);
  const sound = (stored ?? []).filter((it) => checked("summaries", it));
  const all = new Map(sound.map((it) => [it.id, it]));
  for (const id of memory("summaries").keys()) all.set(id, caughtUp("summaries", id, all.get(id)));
  return [...all.values()].filter(Boolean);
}

/**
 * Changes one value in one transaction, so that tabs can't undo each other's writes.
 * `edit` may run any number of times, and deletes by returning undefined.
 */
export async function change<S extends Shelf, T extends Shelves[S] | undefined>(
  shelf: S,
  key: string,
  edit: (was: Shelves[S] | undefined) => T,
  durability: IDBTransactionDurability = "default",
): Promise<T> {
  const held = memory(shelf);
  let was: Shelves[S] | undefined;
  try {
    const { store, done } = (await database()).transaction(shelf, "readwrite", { durability });
    done.catch(() => {});
    was = checked(shelf, await store.get(key));
    const [next, owed] = [edit(caughtUp(shelf, key, was)), held.get(key)];
    if (next !== was) await (next ? store.put(next, key) : store.delete(key));
    await done;
    if (held.get(key) === owed) held.delete(key);
    return next;
  } catch (error) {
    report(error);
    const next = edit(caughtUp(shelf, key, was));
    held.set(key, [...(held.get(key) ?? []), edit]);
    return next;
  }
}
