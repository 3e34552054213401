/** The slow part of a check: the moves of `hard` and `expert`, made again in the worker. */

import { redact } from "../../../domain/redact";
import { searchInWorker } from "../../../sync/workerClient";
import { Fault, requireSame } from "./fault";
import type { Verdict } from "./verify";

/** One game at a time, so that a file of many gives its first verdicts soon. */
let queue: Promise<unknown> = Promise.resolve();

export const isSearching = ({ fault, searched }: Verdict): boolean => !fault && searched.length > 0;

/** The verdict with nothing left to search. What this device can't run stays `notRecomputed`. */
export function withSearches<T extends Verdict>(verdict: T, signal?: AbortSignal): Promise<T> {
  if (!isSearching(verdict)) return Promise.resolve(verdict);
  const finished = queue.then(() => search(verdict, signal));
  queue = finished.catch(() => {});
  return finished;
}

async function search<T extends Verdict>(before: T, signal?: AbortSignal): Promise<T> {
  const verdict = { ...before, searched: [] };
  for (const { seq, level, view, seed, move } of before.searched) {
    const earlier = verdict.proved.slice(0, seq - 1);
    const events = earlier.map((entry) => redact(entry, view.you));
    const own =
      !signal?.aborted && (await searchInWorker(level, view, events, seed).catch(() => null));
    if (!own) break;
    try {
      requireSame("computer", seq, move, own);
    } catch (fault) {
      if (!(fault instanceof Fault)) throw fault;
      return { ...verdict, fault, proved: earlier };
    }
    verdict.computer++;
    verdict.notRecomputed--;
  }
  return verdict;
}
