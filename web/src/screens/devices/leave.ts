/** The two ways in which a player leaves this device. Both end with a new page load. */

import type { Problem } from "../../api/problem";
import { backgroundSync } from "../../sync/backgroundSync";
import { change, keys } from "../../sync/db";
import { type StoreName, VALIDATORS } from "../../sync/dbSchema";
import { me, refresh, savedSummaries } from "../../sync/games";
import { flushAll } from "../../sync/outbox";
import { request } from "../../sync/request";
import { forgotten } from "../../sync/status";
import { pushOn } from "../friends/turns/push";
import { type Device, loadDevices } from "./signedIn";

export interface Losses {
  /** This device, unless the server doesn't know it. */
  device?: Device;
  /** No other device or recovery key leads to the player. */
  player: boolean;
  /** Games that the server lacks. */
  games: number;
  /** A carried game is further on here than on the server. */
  moves: boolean;
}

/** What signing out would lose, once all that can be sent has been. */
export async function lossesOfSigningOut(): Promise<Losses> {
  await Promise.all([flushAll(), backgroundSync().then(refresh)]);
  const listed = (await loadDevices().catch(unlessSignedOut)) ?? [];
  const saved = await savedSummaries();
  return {
    device: listed.find((it) => it.this),
    player: listed.length === 1 && !me.value?.has_recovery_key,
    games: saved.filter((game) => game.device).length,
    moves: saved.some((game) => game.undelivered && !game.device),
  };
}

export async function signOutHere(device?: Device): Promise<void> {
  if (device) {
    await request("DELETE", `/me/devices/${device.id}`, { enrols: false }).catch(unlessSignedOut);
  }
  await clearDevice("/");
}

/** An attempt with no answer may have worked, which a 401 to the next one then confirms. */
let mayBeErased = false;

/** A device that is merely signed out can't erase its player, and must not say that it has. */
export async function forgetMe(): Promise<void> {
  try {
    await request("DELETE", "/me", { enrols: false, timeout: 120_000 });
  } catch (error) {
    const { code, status } = error as Problem;
    mayBeErased ||= (!status || status >= 500) && !forgotten.value;
    if (code !== "no_token" && !(code === "unknown_token" && mayBeErased)) throw error;
  }
  await clearDevice("/privacy?erased");
}

function unlessSignedOut(problem: Problem): undefined {
  if (problem.status !== 401) throw problem;
}

/** Keeps the device's own settings, such as its language. */
async function clearDevice(next: string): Promise<void> {
  pushOn.set(false);
  // A download that is under way would otherwise save its game after the stores were cleared.
  await backgroundSync();
  // The identity goes last, so that a device cleared half-way still offers to sign out.
  for (const store of (Object.keys(VALIDATORS) as StoreName[]).reverse()) {
    await Promise.all((await keys(store)).map((key) => change(store, key, () => undefined)));
  }
  location.replace(next);
}
