/** The player's name, and the ways to reach the same player from another device. */

import { fetchApi } from "../api/http";
import type { Problem } from "../api/problem";
import type { NewPlayer } from "../api/types";
import type { GameRecord } from "../domain/record";
import { backgroundSync } from "./backgroundSync";
import { change, read } from "./db";
import type { Identity } from "./dbSchema";
import { refresh, savedSummaries } from "./games";
import { enrol, markGamesForgotten } from "./identity";
import { request } from "./request";
import { forgotten } from "./status";

export async function rename(name: string): Promise<void> {
  await request("PATCH", "/me", { body: { name } });
  await refresh();
}

/** Works once, for `expires_in` seconds. */
export const makeLinkCode = (): Promise<{ code: string; expires_in: number }> =>
  request("POST", "/me/links");

/** Replaces any earlier key. */
export async function makeRecoveryKey(): Promise<string> {
  const { key } = await request<{ key: string }>("POST", "/me/recovery-key");
  refresh();
  return key;
}

/** Becomes the player of a link code or a recovery key. This device's games come along. */
export async function linkDevice(code: string): Promise<void> {
  const player = await request<NewPlayer>("POST", "/devices", { body: { code }, enrols: false });
  if (forgotten.value) await markGamesForgotten();
  await change("identity", "", (was) => ({ former: was?.former, ...player }), "strict");
  forgotten.set(false);
  await refresh();
  backgroundSync();
}

/** Goes on as a new player after the server has forgotten this one. Nothing is deleted. */
export async function startAsNewPlayer(): Promise<void> {
  const token = (await read("identity"))?.token;
  await request("GET", "/me").catch((problem) =>
    problem.status === 401 ? enrol(token) : Promise.reject(problem),
  );
  forgotten.set(false);
  await refresh();
  backgroundSync();
}

/** A server restored from a backup may know a former token again. Both players then become one. */
export async function mergeFormerPlayers(): Promise<void> {
  for (const token of (await read("identity"))?.former ?? []) {
    const link = await fetchApi<{ code: string }>("POST", "/me/links", {}, token).catch(() => null);
    if (!link) continue;
    await linkDevice(link.code);
    const others = (was?: Identity) =>
      was && { ...was, former: was.former?.filter((it) => it !== token) };
    await change("identity", "", others);
  }
}

/** Saves the records of all finished games: the server's, and those that only the device holds. */
export async function downloadAll(): Promise<{ games: number; fromDevice: boolean }> {
  const options = { timeout: 600_000 };
  const served = await request<GameRecord[]>("GET", "/me/export", options).catch(
    (problem: Problem) => (problem.status === 429 ? Promise.reject(problem) : null),
  );
  const records = served ?? [];
  const listed = new Set(records.map((record) => record.id));
  for (const { id, result } of await savedSummaries()) {
    const record = result && !listed.has(id) && (await read("records", id));
    // In front, since readers stop at the note that the server puts last for a damaged game.
    if (record) records.unshift(record);
  }
  const link = document.createElement("a");
  link.href = URL.createObjectURL(
    new Blob([JSON.stringify(records)], { type: "application/json" }),
  );
  link.download = "deste-games.json";
  link.click();
  setTimeout(URL.revokeObjectURL, 60_000, link.href);
  return { games: records.length, fromDevice: !served && (await read("identity")) !== undefined };
}
