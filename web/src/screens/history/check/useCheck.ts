import { useEffect, useState } from "preact/hooks";
import type { GameRecord } from "../../../domain/record";
import { loadRules } from "../../../domain/rules";
import { witness } from "../../../sync/pastGames";
import { type Verdict, verify } from "./verify";

/** With neither a `verdict` nor a `problem`, the record is still loading. */
export type Checking = {
  record?: GameRecord;
  verdict?: Verdict;
  problem?: unknown;
  retry: () => void;
};

async function check(record: GameRecord, id = record.id): Promise<Verdict> {
  await loadRules();
  return verify(record, await witness(id), id);
}

/** Checks a finished game, and tries again by itself when the network returns. */
export function useCheck(id: string | null, load: () => Promise<GameRecord>): Checking | null {
  const [found, setFound] = useState<Omit<Checking, "retry">>({});
  const [attempt, setAttempt] = useState(0);
  const retry = () => setAttempt((count) => count + 1);
  useEffect(() => {
    if (!id) return;
    const controller = new AbortController();
    const { signal } = controller;
    setFound({});
    load()
      .then(async (record) => ({ record, verdict: await check(record, id) }))
      .catch((problem) => {
        addEventListener("online", retry, { signal });
        return { problem };
      })
      .then((outcome) => signal.aborted || setFound(outcome));
    return () => controller.abort();
  }, [id, attempt]);
  return id ? { ...found, retry } : null;
}
