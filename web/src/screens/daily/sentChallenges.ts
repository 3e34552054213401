/** The challenges whose links were made on this device, so that Home can say who took them. */

import type { GameName } from "../../domain/types";
import { loadLocal, saveLocal } from "../../lib/localStorage";
import { observable } from "../../lib/observable";
import type { Rival } from "./types";

const KEY = "challenges";
/** Each costs Home a request. */
const MOST = 8;
const WATCHED_MS = 30 * 86_400_000;

export type Sent = Pick<Rival, "id" | "seat" | "result"> & {
  game: GameName;
  at: number;
  /** The ids of the finished games that the player has been shown. */
  seen: string[];
};

function stored(): Sent[] {
  const { sent } = loadLocal(KEY);
  const isWatched = (it?: Sent) => Array.isArray(it?.seen) && Date.now() - it.at < WATCHED_MS;
  return Array.isArray(sent) ? sent.filter(isWatched) : [];
}

/** The latest first. */
export const sentChallenges = observable(stored());

function save(sent: Sent[]): void {
  saveLocal(KEY, { sent });
  sentChallenges.set(sent);
}

export function noteSent(sent: Omit<Sent, "at" | "seen">): void {
  const all = stored();
  const seen = all.find(({ id }) => id === sent.id)?.seen ?? [];
  const others = all.filter(({ id }) => id !== sent.id);
  save([{ ...sent, at: Date.now(), seen }, ...others].slice(0, MOST));
}

export function markTakersSeen(id: string, takers: string[]): void {
  const added = (it: Sent) => ({ ...it, seen: [...new Set([...it.seen, ...takers])] });
  save(stored().map((it) => (it.id === id ? added(it) : it)));
}

export const unseenTakers = ({ seen }: Pick<Sent, "seen">, takers: Rival[]): Rival[] =>
  takers.filter(({ id, result }) => result && !seen.includes(id));
