/** What this device saw of each game, kept so that the record can be checked against it. */

import { isExcused } from "../domain/absence";
import type { PublicEvent, Seat, View } from "../domain/types";
import { applyEvents } from "../domain/view";
import { isPrefix, type Position } from "./catchUp";
import { awaitedCuts } from "./consent";
import { change, read } from "./db";
import type { SavedGame, Summary } from "./dbSchema";
import { storageError } from "./status";

/**
 * As the device first saw them. `cutTaken` says that the server accepted this device's cut: if it is false,
 * another of the player's devices may have cut first.
 */
export type Witness = {
  you: number | null;
  commitment: string;
  commitmentSignature?: View["commitment_signature"];
  cut: string | null;
  cutTaken: boolean;
  events: PublicEvent[];
};

/** Null if the device never saw this game in progress. */
export async function witness(id: string): Promise<Witness | null> {
  const saved = await read("games", id);
  if (!saved?.commitment) return null;
  const { you, commitment, cut = null, cutTaken = false, firstSeen, events } = saved;
  const { commitmentSignature } = saved;
  return { you, commitment, commitmentSignature, cut, cutTaken, events: firstSeen ?? events };
}

/** Events that can't be applied are dropped, to be fetched again. */
export async function loadSaved(id: string): Promise<Position> {
  const { events = [], you = null } = (await read("games", id)) ?? {};
  try {
    return { view: applyEvents(events, you), events };
  } catch {
    storageError.set("damaged");
    await change("games", id, (was) => was && { ...was, events: [] });
    return { view: null, events: [] };
  }
}

/** Saves the seat and the commitment, and a `cut` if the device has none yet. */
export function saveSeat(view: View, cut?: string): Promise<SavedGame> {
  const update = (was?: SavedGame): SavedGame => ({
    events: [],
    ...was,
    you: view.you,
    commitment: was?.commitment ?? (view.result ? undefined : view.commitment),
    commitmentSignature: was?.commitmentSignature ?? view.commitment_signature,
    cut: was?.cut ?? cut,
  });
  return change("games", view.id, update, cut ? "strict" : "default");
}

/**
 * Adds to the stored events. If those differ, or with `replace`, it overwrites them, and keeps the
 * old ones as `firstSeen`.
 */
export function saveEvents(view: View, events: PublicEvent[], replace = false): Promise<unknown> {
  const update = (was: SavedGame = { you: view.you, events: [] }): SavedGame =>
    replace || !isPrefix(was.events.slice(0, events.length), events)
      ? { ...was, events, firstSeen: was.firstSeen ?? was.events }
      : { ...was, events: [...was.events, ...events.slice(was.events.length)] };
  const summary = summarise(view, events);
  // Only the server knows of some reasons for which a finished game counts for nothing.
  const isVoid = (was?: Summary) => was?.unchecked || (was?.result && !was.outcome && !replace);
  return Promise.all([
    change("games", view.id, update),
    change("summaries", view.id, (was) =>
      was && was.version > view.version && !replace
        ? was
        : {
            ...was,
            ...summary,
            undelivered: undefined,
            // The score in it is that of the version last listed.
            ...(was?.progress &&
              was.version < view.version && { progress: { ...was.progress, scores: null } }),
            ...(isVoid(was) && { outcome: null }),
          },
    ),
  ]);
}

export function summarise(view: View, events: PublicEvent[]): Summary {
  const { id, game, options, status, version, seats, offline, result } = view;
  const you = view.you as number;
  const counts = result && result.reason !== "called_off";
  const lost = result && isExcused(view, you, result.reason) ? null : "lost";
  const decided = result?.winner === you % 2 ? "won" : lost;
  const playedFor = (seat: Seat, at: number) =>
    events.filter((it) => seat.kind === "human" && "engine" in it && it.seat === at).length;
  return {
    ...{ id, game, options, status, version, seats, you, offline, result },
    ...(view.carried && { carried: true }),
    ...(view.preset && { preset: view.preset }),
    rated: view.rated,
    ...(events.some((it) => it.type === "hint_given" && it.seat === you) && { hinted: true }),
    ...(view.clock && { clock: view.clock, played_for: seats.map(playedFor) }),
    away: view.away ?? [],
    your_turn: !result && (view.turn === you || awaitedCuts(view, events).includes(you)),
    outcome: counts ? (result.winner === null ? "drawn" : decided) : null,
    hinted: events.some((event) => event.type === "hint_given" && event.seat === you),
    created_at: events[0].at,
    ended_at: result && events[events.length - 1].at,
  };
}
