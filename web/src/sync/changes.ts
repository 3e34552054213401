/** Tells this page, and the device's other pages, that the store has changed. */

import { observable } from "../lib/observable";
import type { StoreName } from "./dbSchema";

/** The stores that screens are drawn from. */
export const SHOWN: StoreName[] = ["me", "summaries", "outbox"];

/** Goes up after any run of changes to those stores, whichever page made them. */
export const storeVersion = observable(0);

/** The latest value that another page wrote, once this page has read it. */
export const changedElsewhere = observable<{ store: StoreName; key: string } | null>(null);

export const otherPages = new BroadcastChannel("deste");

let due = false;

export function announceChange(): void {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    storeVersion.set(storeVersion.value + 1);
  });
}

export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
