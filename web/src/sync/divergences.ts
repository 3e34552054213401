/** Remembers the carried games that went another way, until their player has read why. */

import { loadLocal, saveLocal } from "../lib/localStorage";
import { unreadDivergences } from "./status";

const KEY = "diverged";

export const loadDivergences = (): void => unreadDivergences.set(Object.keys(loadLocal(KEY)));

export function markDivergence(id: string, unread: boolean): void {
  const { [id]: _, ...others } = loadLocal(KEY);
  saveLocal(KEY, unread ? { ...others, [id]: true } : others);
  loadDivergences();
}
