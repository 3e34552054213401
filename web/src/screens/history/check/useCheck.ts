import { useEffect, useState } from "preact/hooks";
import { gamePath } from "../../../api/paths";
import type { GameRecord } from "../../../domain/record";
import { change, read } from "../../../sync/db";
import { request } from "../../../sync/request";
import { delivered } from "../../../sync/status";
import { type Judgement, judge } from "./judge";
import { withSearches } from "./searches";

type Found = { record?: GameRecord; verdict?: Judgement; problem?: unknown };

/** With neither a `verdict` nor a `problem`, the record is still loading. */
export type Checking = Found & { retry: () => void };

/** The record as the server tells it today. It replaces the device's only if it is the same game. */
async function checkAgain(
  id: string,
  kept: GameRecord,
  signal: AbortSignal,
): Promise<Found | undefined> {
  const record = await request<GameRecord>("GET", gamePath(id, "/record")).catch(() => null);
  if (!record || record.signature?.value === kept.signature?.value || !record.signature) return;
  const verdict = await withSearches(await judge(record, id, kept), signal);
  if (!verdict.fault && verdict.unknown === null && verdict.trust === "pinned") {
    await change("records", id, () => record);
  }
  return { record, verdict };
}

/**
 * Checks a finished game, and tries again by itself when the network returns. For the player's
 * `own` game, `load` gives the device's record, and the server's is then compared with it.
 */
export function useCheck(
  id: string | null,
  load: () => Promise<GameRecord>,
  own = false,
): Checking | null {
  const [found, setFound] = useState<Found>({});
  const [attempt, setAttempt] = useState(0);
  const retry = () => setAttempt((count) => count + 1);
  useEffect(() => {
    if (!id) return;
    const controller = new AbortController();
    const { signal } = controller;
    const show = (outcome?: Found) => outcome && !signal.aborted && setFound(outcome);
    async function check(id: string): Promise<void> {
      const kept = await read("records", id);
      const record = await load();
      const quick = await judge(record, id, kept);
      show({ record, verdict: quick });
      if (quick.trust === "unknown") addEventListener("online", retry, { signal });
      const verdict = await withSearches(quick, signal);
      if (verdict !== quick) show({ record, verdict });
      if (own && kept && !verdict.fault && verdict.basis !== "offline") {
        show(await checkAgain(id, kept, signal));
      }
    }
    // A carried game ends here before the server has its record.
    signal.addEventListener(
      "abort",
      delivered.subscribe((game) => game === id && retry()),
    );
    setFound({});
    check(id).catch((problem) => {
      addEventListener("online", retry, { signal });
      show({ problem });
    });
    return () => controller.abort();
  }, [id, attempt]);
  return id ? { ...found, retry } : null;
}
