import { useEffect, useState } from "preact/hooks";
import { gamePath } from "../../api/paths";
import type { Problem } from "../../api/problem";
import type { PublicEvent, View } from "../../domain/types";
import { savedSummaries } from "../../sync/games";
import { loadGame } from "../../sync/pastGames";
import { request } from "../../sync/request";
import { explain } from "../../ui/explain";
import { inWholePercents } from "./rounding";
import type { Progress, Review } from "./types";

export type Reviewed = Review & { view: View; events: PublicEvent[] };
export type ReviewState =
  | Reviewed
  | Progress
  | { status: "asking" | "sending" | "offline" }
  | { status: "refused"; why: string };

/** Milliseconds until the next try. A rough review is replaced once the search has compiled. */
const PAUSES = { working: 500, sending: 1000, offline: 2000, rough: 10_000 };

/** A game's review, asked for until it comes. */
export function useReview(id: string): ReviewState {
  const [state, setState] = useState<ReviewState>({ status: "asking" });
  useEffect(() => {
    const unmounted = new AbortController();
    let timer: ReturnType<typeof setTimeout>;
    let shown = false;
    (async function poll() {
      const now = await fetchReview(id, unmounted.signal);
      if (unmounted.signal.aborted) return;
      if (now.status === "done" || !shown) setState(now);
      shown ||= now.status === "done";
      const pause = now.status === "done" && now.rough ? "rough" : now.status;
      if (pause in PAUSES) timer = setTimeout(poll, PAUSES[pause as keyof typeof PAUSES]);
    })();
    return () => {
      unmounted.abort();
      clearTimeout(timer);
    };
  }, [id]);
  return state;
}

async function fetchReview(id: string, signal: AbortSignal): Promise<ReviewState> {
  // Read first: if the upload ends during the request, a 404 must not pass for a refusal.
  const unsent = (await savedSummaries()).some(
    (game) => game.id === id && (game.device === "unsent" || game.undelivered) && game.result,
  );
  try {
    const answer = await request<Review | Progress>("GET", gamePath(id, "/review"), { signal });
    return answer.status === "done"
      ? { ...inWholePercents(answer), ...(await loadGame(id)) }
      : answer;
  } catch (error) {
    const { status, code } = error as Problem;
    if (!status || (status === 503 && code !== "archive_away")) return { status: "offline" };
    if (unsent && [401, 404, 409].includes(status)) return { status: "sending" };
    return { status: "refused", why: await explain(error) };
  }
}
