/**
 * The search for a quick match, from the first request to the deal. It outlives any screen.
 *
 * It cuts only while the player is `attending`, and gives the seat up when the page is hidden, so
 * that no clock starts unseen.
 */

import { gamePath } from "../api/paths";
import type { Problem } from "../api/problem";
import type { Shape } from "../api/shapes";
import type { GameName, View } from "../domain/types";
import { steadyNow } from "../lib/clock";
import { loadLocal, saveLocal } from "../lib/localStorage";
import { observable } from "../lib/observable";
import { randomHex } from "../lib/random";
import { cut } from "./cut";
import { type KeptSearch, keepSearch } from "./keptSearch";
import { request } from "./request";

export type Queue = Shape<"Queue">;

export interface Search {
  game: GameName;
  since: number;
  /** The waiting screen is shown. Otherwise the player must be called back. */
  attending: boolean;
  /** To the computer in the empty seats. */
  agrees: boolean;
  view?: View;
  queue?: Queue;
  /** When the table was first seen full. */
  fullAt?: number;
  /** Somebody has spoiled a full table. */
  letDown?: boolean;
  unreachable?: boolean;
}

export type Ending =
  | { why: "dealt"; id: string; attending: boolean }
  | { why: "missed" | "expired" }
  | { why: "refused"; problem: Problem };

const ASK_MS = 1500;
const FOLLOW_MS = 400;
const TIMEOUT_MS = 6000;
/** For a search that goes on behind other screens, and may have been forgotten. */
const UNATTENDED_MS = 20 * 60_000;

export const search = observable<Search | null>(null);
/** How the last search ended, unless the player stopped it. */
export const ending = observable<Ending | null>(null);

search.subscribe((now) =>
  keepSearch(now && !now.attending ? { game: now.game, waitedMs: steadyNow() - now.since } : null),
);

let running: Promise<void> = Promise.resolve();
let current: object | null = null;
let wake = () => {};

export const fetchQueues = async (): Promise<Record<string, Queue>> =>
  (await request<{ games: Record<string, Queue> }>("GET", "/quick-match")).games;

/** Begins a search, or returns to the one that is going on for this game. */
export function attend(game: GameName): void {
  if (search.value?.game === game) amend({ attending: true });
  else begin({ game, since: steadyNow(), attending: true, agrees: false });
}

/** Goes on with a search that a reload interrupted, unless another has begun. */
export function resume({ game, waitedMs }: KeptSearch): void {
  if (!search.value)
    begin({ game, since: steadyNow() - waitedMs, attending: false, agrees: false });
}

function begin(state: Search): void {
  const own = {};
  current = own;
  ending.set(null);
  search.set(state);
  wake();
  running = running.then(() => run(() => current === own));
}

export function amend(change: Partial<Pick<Search, "attending" | "agrees">>): void {
  update(change);
  wake();
}

export function stop(): void {
  current = null;
  search.set(null);
  wake();
}

function update(change: Partial<Search>): void {
  if (search.value) search.set({ ...search.value, ...change });
}

function end(how: Ending): void {
  stop();
  ending.set(how);
}

const hasCut = (view: View) => !view.uncut.includes(view.you as number);

/** Null if the player has no seat there any more. */
const look = (id: string): Promise<View | null> =>
  request<View>("GET", gamePath(id), { timeout: TIMEOUT_MS }).catch((problem: Problem) =>
    problem.status === 404 || problem.status === 401 ? null : Promise.reject(problem),
  );

/** Gives the table if it has been dealt meanwhile, and can't be left. */
async function leave({ id }: View): Promise<View | null> {
  const options = { body: { id: randomHex(6), type: "leave" }, enrols: false, timeout: TIMEOUT_MS };
  const refusal = await request("POST", gamePath(id, "/commands"), options).then(
    () => null,
    (problem: Problem) => problem.code,
  );
  return refusal === "already_dealt" ? look(id).catch(() => null) : null;
}

async function run(wanted: () => boolean): Promise<void> {
  let view: View | null = null;
  // Asking after a deal would give a new table, so one at which this device has cut is read instead.
  let cutAt = loadLocal("quick").cutAt as string | undefined;
  const noteCut = (id?: string) => {
    cutAt = id;
    saveLocal("quick", { cutAt });
  };

  async function follow(id: string, { attending }: Search): Promise<View | null> {
    if (view && !cutAt && attending) {
      noteCut(id);
      await cut(view);
    }
    const now = await look(id);
    if (now && !now.result && (now.table || now.status === "cutting")) return now;
    const dealt = now && !now.result && hasCut(now) ? await leave(now) : null;
    if (dealt) return dealt;
    if (view && wanted() && now?.result && !hasCut(now) && !attending) end({ why: "missed" });
    else if (view && wanted()) update({ letDown: true });
    noteCut();
    return null;
  }

  async function ask({ game, agrees }: Search): Promise<View> {
    const body = { game, computer: agrees };
    // Not given up early: an answer that is never read would leave a seat taken.
    return request<View>("POST", "/quick-match", { body });
  }

  async function step(state: Search): Promise<void> {
    const followed = cutAt ?? (view?.status === "cutting" ? view.id : undefined);
    view = followed ? await follow(followed, state) : await ask(state);
    if (!wanted()) return;
    const fullAt = view?.status === "cutting" ? (state.fullAt ?? steadyNow()) : undefined;
    update({ view: view ?? undefined, fullAt, unreachable: false });
    if (view?.status !== "waiting") return;
    const queue = (await fetchQueues())[state.game];
    if (wanted()) update({ queue });
  }

  function pause(state: Search): Promise<void> {
    const full = view?.status === "cutting";
    const due = !view || (full && !cutAt && state.attending);
    if (due && !state.unreachable && !document.hidden) return Promise.resolve();
    return new Promise((resolve) => {
      wake = resolve;
      setTimeout(resolve, full && !state.unreachable ? FOLLOW_MS : ASK_MS);
    });
  }

  const onVisibility = () => wake();
  document.addEventListener("visibilitychange", onVisibility);
  while (wanted() && search.value && !view?.table) {
    const state = search.value;
    if (!state.attending && !state.fullAt && steadyNow() - state.since > UNATTENDED_MS)
      end({ why: "expired" });
    else if (document.hidden && !cutAt) {
      if (view) view = await leave(view);
      if (wanted()) update({ view: undefined, fullAt: undefined });
    } else {
      await step(state).catch((problem: Problem) => {
        if (!wanted()) return;
        if (problem.status && problem.status < 500) end({ why: "refused", problem });
        else update({ unreachable: true });
      });
    }
    const now = search.value;
    const amended = now?.agrees !== state.agrees || now.attending !== state.attending;
    if (wanted() && now && !view?.table && !amended) await pause(now);
  }
  document.removeEventListener("visibilitychange", onVisibility);

  const last: View | null = view && !view.table ? await leave(view) : view;
  noteCut();
  if (last) end({ why: "dealt", id: last.id, attending: !!search.value?.attending });
}
