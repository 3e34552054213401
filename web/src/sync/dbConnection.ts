/** IndexedDB transactions that always end: they complete, or fail within seconds. */

import { type StoreName, VALIDATORS } from "./dbSchema";

/** A transaction has stalled if nothing in its store completes for this long. */
const STALL_TIMEOUT = 2000;

// The service worker shares this file, and has no document.
type Frame = { contentWindow: typeof globalThis; remove(): void };
declare const document:
  | { createElement(tag: "iframe"): Frame; head: { append(frame: Frame): void } }
  | undefined;

let connection: Promise<IDBDatabase> | undefined;
let frame: Frame | undefined;
/** Set from `pagehide` until `pageshow`. */
let suspended: Promise<unknown> | undefined;
const running = new Set<(reason?: unknown) => void>();
const lastCompleted: Partial<Record<StoreName, IDBTransaction>> = {};

function open(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = (frame?.contentWindow ?? globalThis).indexedDB.open("deste", 1);
    request.onupgradeneeded = () => {
      for (const name in VALIDATORS) request.result.createObjectStore(name);
    };
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      request.result.onversionchange = disconnect;
      resolve(request.result);
    };
  });
}

function disconnect(): void {
  connection?.then((db) => db.close()).catch(() => {});
  connection = undefined;
}

/** Once Safari has cut a document off from IndexedDB, only a new document can open it again. */
function replaceFrame(): void {
  disconnect();
  if (typeof document === "undefined") return;
  frame?.remove();
  frame = document.createElement("iframe");
  document.head.append(frame);
}

// In Safari a transaction left open in the back/forward cache blocks every later page.
globalThis.addEventListener?.("pagehide", () => {
  suspended = new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
  for (const fail of running) fail();
  disconnect();
});

/**
 * Runs `work` in a transaction, which may write if it has a `durability`. After a failure that a
 * new connection might cure it runs once more, so it must be safe to repeat.
 */
export async function transact(
  name: StoreName,
  work: (store: IDBObjectStore) => void,
  durability?: IDBTransactionDurability,
): Promise<void> {
  for (let retried = false; ; ) {
    if (suspended) await suspended;
    suspended = undefined;
    connection ??= open();
    const used = connection;
    try {
      return await attempt(used, name, work, durability);
    } catch (error) {
      if (suspended) continue;
      if (retried || /Quota|Security/.test(`${error}`)) {
        if (connection === used) disconnect();
        throw error;
      }
      retried = true;
      if (connection === used) replaceFrame();
    }
  }
}

function attempt(
  opening: Promise<IDBDatabase>,
  name: StoreName,
  work: (store: IDBObjectStore) => void,
  durability?: IDBTransactionDurability,
): Promise<void> {
  return new Promise((resolve, reject) => {
    let transaction: IDBTransaction | undefined;
    let progress = lastCompleted[name];
    const timer = setInterval(() => {
      if (!transaction || progress === lastCompleted[name]) fail();
      progress = lastCompleted[name];
    }, STALL_TIMEOUT);
    function end() {
      clearInterval(timer);
      running.delete(fail);
    }
    function fail(reason?: unknown) {
      if (!running.has(fail)) return;
      end();
      reject(reason);
      try {
        transaction?.abort();
      } catch {
        // It has aborted already, or is committing.
      }
    }
    running.add(fail);
    opening
      .then((db) => {
        if (!running.has(fail)) return;
        transaction = db.transaction(name, durability ? "readwrite" : "readonly", { durability });
        transaction.onabort = () => fail(transaction?.error);
        transaction.oncomplete = () => {
          lastCompleted[name] = transaction;
          end();
          resolve();
        };
        work(transaction.objectStore(name));
      })
      .catch(fail);
  });
}
