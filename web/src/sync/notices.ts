/** What the player should be told about this device. */

import type { Summary } from "./shelves";
import { watched } from "./watched";

export type StorageTrouble = "full" | "blocked" | "damaged";

/** While this is set, online play goes on from memory. */
export const storageTrouble = watched<StorageTrouble | null>(null);

/** The server no longer knows this device. All that the device holds is kept. */
export const forgotten = watched(false);

/** Whether the last request got an answer from the server itself. */
export const reachable = watched(true);

/** Offline games that the server has just refused. Each has `refusal`, and stays on the device. */
export const refusedUploads = watched<Summary[]>([]);

/** How many games in progress are open. A new release waits for none. */
export const handsInPlay = watched(0);
