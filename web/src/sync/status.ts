/** What the player should be told about this device. */

import { observable } from "../lib/observable";
import type { Summary } from "./dbSchema";

type StorageError = "full" | "blocked" | "unresponsive" | "damaged";

/** While this is set, online play goes on from memory. */
export const storageError = observable<StorageError | null>(null);

/** Games with a move that is only in memory, and would be lost with the page. */
export const unsavedGames = observable<string[]>([]);

/** The server no longer knows this device. All that the device holds is kept. */
export const forgotten = observable(false);

/** Offline games that the server has just refused. Each has `refusal`, and stays on the device. */
export const refusedUploads = observable<Summary[]>([]);

/** Whether the app would start with no network. With no service worker only an open page goes on. */
export const offlineSupport = observable<"preparing" | "ready" | "openPage">("preparing");

/** The latest game whose secret this device has taken. */
export const justCarried = observable<{ id: string } | null>(null);

/** The latest carried game that the server has had to its end. */
export const delivered = observable<string | null>(null);

/** Carried games that went another way on the server. Each one's saved game has the evidence. */
export const unreadDivergences = observable<string[]>([]);

/** Whether the open table is saying so. Its other sheets wait, since they would cover that. */
export const divergenceShown = observable(false);

/** How many games in progress are open. A new release is applied only while this is 0. */
export const gamesInPlay = observable(0);
