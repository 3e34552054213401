/** A carried game's log in the device's store, as the server's events confirm or replace it. */

import type { PublicEvent } from "../domain/types";
import { applyEvents } from "../domain/view";
import { observable } from "../lib/observable";
import { reconcile } from "./carriedMerge";
import { change, peek } from "./db";
import type { DbSchema, Summary } from "./dbSchema";
import { markDivergence } from "./divergences";
import { refresh } from "./games";
import { summarise } from "./savedGames";
import { delivered } from "./status";

/** The latest game whose stored log has been changed to follow the server. */
export const followed = observable<{ id: string } | null>(null);

export const isCarried = ({ entries: [created] }: DbSchema["offline"]): boolean =>
  created?.type === "game_created" && !created.offline;

/** `served` are all the server's events, as far as the caller knows. It takes effect at once. */
export function follow(id: string, served: PublicEvent[], refused = false): void {
  const own = peek("offline", id);
  if (!own || !served.length) return;
  const { entries, divergence } = reconcile(own.entries, served, refused);
  if (divergence) {
    const evidence = { ...divergence, entries: own.entries };
    change("games", id, (was) => was && { ...was, divergence: evidence }, "strict");
    markDivergence(id, true);
  }
  if (entries !== own.entries) {
    // Another tab may have added to the log since this one read it.
    const update = (was?: DbSchema["offline"]) => {
      const next = was && reconcile(was.entries, served, refused).entries;
      return next && (next === was.entries ? was : { entries: next });
    };
    change("offline", id, update, "strict");
    followed.set({ id });
  }
  const ended = served.at(-1)?.type === "game_ended";
  if (!divergence && !ended) return;
  const list = (was?: Summary) => {
    const view = was && applyEvents(served, was.you);
    return view ? summarise(view, served) : was;
  };
  change("summaries", id, list).then(async () => {
    if (!ended || delivered.value === id) return;
    await refresh();
    delivered.set(id);
  });
}
