/**
 * Sends a carried game's moves and hints, each only once the server's log is the device's up to it.
 * The log is the queue, and a command's id is its place in it, so any tab may send at any time.
 */

import { gamePath } from "../api/paths";
import type { Problem } from "../api/problem";
import { retry } from "../api/retry";
import type { LogEntry } from "../domain/events";
import { evolve } from "../domain/state";
import type { PublicEvent } from "../domain/types";
import { applyEvents } from "../domain/view";
import { follow } from "./carriedLog";
import { type Choice, choicesIn } from "./carriedMerge";
import { change, peek, read } from "./db";
import { request } from "./request";
import { saveEvents } from "./savedGames";

/** While the server's computer thinks, the pause between two looks doubles from the first. */
const FIRST_PAUSE = 30;
const LAST_PAUSE = 2000;

/** For each game being sent, whether its log has changed since. */
const running = new Map<string, boolean>();

export async function deliver(id: string): Promise<void> {
  const begun = running.has(id);
  running.set(id, true);
  if (begun) return;
  while (running.get(id)) {
    running.set(id, false);
    // The server has not judged the moves, so the log is kept, and tried again later.
    await sendAll(id).catch((error) => (error as Problem).status || reportError(error));
  }
  running.delete(id);
}

/** As `deliver`, but it forgets the log of a game that the server has whole. */
export async function resumeDelivery(id: string): Promise<void> {
  const served = (await read("games", id))?.events ?? [];
  if (served.at(-1)?.type !== "game_ended") return deliver(id);
  follow(id, served);
  await change("offline", id, () => undefined);
}

const ask = <T>(method: string, id: string, rest: string, body?: object) =>
  retry((signal) => request<T>(method, gamePath(id, rest), { body, signal, enrols: false }));

const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

function ownChoicesAfter(entries: LogEntry[], version: number): Choice[] {
  return choicesIn(entries).filter(
    ({ seq, command }) => seq > version && command.type !== "computer_move",
  );
}

/**
 * No closure in its loop may read a `let`: after some rounds, WebKit can go on giving such a
 * closure an earlier value, and nothing more is sent.
 */
async function sendAll(id: string): Promise<void> {
  let served = (await read("games", id))?.events ?? [];
  let pause = FIRST_PAUSE;
  let refusedAt: number | undefined;
  for (;;) {
    follow(id, served);
    const entries = peek("offline", id)?.entries ?? [];
    const own = ownChoicesAfter(entries, served.length);
    const ends = entries.at(-1)?.type === "game_ended";
    if (!(ends ? served.length < entries.length : own.length)) return;

    let known = served;
    if (own[0]?.seq !== served.length + 1) {
      await sleep(pause);
      pause = Math.min(pause * 2, LAST_PAUSE);
      // The server may be waiting for a move that a failover or a restore has lost.
      if (pause === LAST_PAUSE) known = [];
    } else if (await send(id, own[0])) {
      if (own.length === 1 && !ends) return;
      [pause, refusedAt] = [FIRST_PAUSE, undefined];
    } else if (refusedAt === served.length) {
      return follow(id, served, true);
    } else [known, refusedAt] = [[], served.length];

    const { events } = await ask<{ events: PublicEvent[] }>(
      "GET",
      id,
      `/events?after=${known.length}`,
    );
    served = [...known, ...events];
    const view = applyEvents(served, evolve(null, entries[0]).host);
    if (view && events.length) await saveEvents(view, served);
  }
}

/** False if the server refuses it, as it does once its log has moved on. */
async function send(id: string, { seq, command }: Choice): Promise<boolean> {
  const body = { ...command, id: `carried-${seq}`, version: seq - 1 };
  try {
    await ask("POST", id, command.type === "carry" ? "/carry" : "/commands", body);
    return true;
  } catch (error) {
    if (![409, 422].includes((error as Problem).status)) throw error;
    return false;
  }
}
