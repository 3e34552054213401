/** The games that ended while the player was not at the table, until they look. */

import { isSolo } from "../domain/seats";
import type { PublicEvent, View } from "../domain/types";
import { loadLocal, saveLocal } from "../lib/localStorage";
import { observable } from "../lib/observable";

const KEY = "unseenEnds";
const MOST = 5;
/** Somebody whose own card was this close to the last one saw the end, on another device. */
const WATCHED_MS = 30_000;

function stored(): string[] {
  const { ids } = loadLocal(KEY);
  return Array.isArray(ids) ? ids.filter((id) => typeof id === "string") : [];
}

/** Their ids, the latest first. */
export const unseenEnds = observable(stored());

function save(ids: string[]): void {
  saveLocal(KEY, { ids });
  unseenEnds.set(ids);
}

export function markEndSeen(id: string): void {
  if (unseenEnds.value.includes(id)) save(stored().filter((other) => other !== id));
}

/** For a game that this device last knew as in progress. */
export function noteEnd(view: View, events: PublicEvent[]): void {
  if (endedWithoutYou(view, events)) save([...new Set([view.id, ...stored()])].slice(0, MOST));
}

function endedWithoutYou(view: View, events: PublicEvent[]): boolean {
  const { result, you, seats, clock, table, host } = view;
  const alone = isSolo({ seats });
  if (result?.reason === "idle") return true;
  if (!result || (alone && !(clock && table))) return false;
  const own = events.filter((event) => "seat" in event && event.seat === you);
  const chosen = (event: PublicEvent) =>
    event.type === "game_called_off"
      ? event.reason === "by_player"
      : event.type === "player_resigned" || event.type === "game_claimed";
  if (own.some(chosen)) return false;
  // An offer that you never took up, or a search for a match, was no game of yours.
  const joined = own.some(({ type }) => type === "seat_taken" || type === "deck_cut");
  if (!table) return !view.public && (joined || you === host);
  const lastCard = own.findLast((event) => event.type === "card_played" && !event.engine);
  const since = Date.parse(events[events.length - 1].at) - Date.parse(lastCard?.at ?? "");
  return result.reason !== "played" || !(since < WATCHED_MS) || !!view.away?.includes(you ?? -1);
}
