/** Second tries at the moves that a review faults, and which answers the player has seen. */

import { gamePath } from "../../api/paths";
import type { Problem } from "../../api/problem";
import type { Move } from "../../domain/types";
import { observable } from "../../lib/observable";
import { useObservable } from "../../lib/useObservable";
import { request } from "../../sync/request";
import type { Lesson, Progress, Review, TriedMove } from "./types";

const ATTEMPTS = 5;
const PAUSE = 1500;

export const lessonsOf = (review: Review): Lesson[] => [
  ...review.lessons,
  ...(review.giveaways ?? []),
];

/** For this visit only, so that a move can be tried afresh another day. */
const revealed = observable<string[]>([]);

export const reveal = (id: string, version: number): void =>
  revealed.set([...revealed.value, `${id}:${version}`]);

export function useRevealed(id: string): (version: number) => boolean {
  const all = useObservable(revealed);
  return (version) => all.includes(`${id}:${version}`);
}

/** Throws a Problem. A coach that is busy, or has to review the game again, is waited for. */
export async function judgeTry(
  id: string,
  version: number,
  move: Move,
  signal: AbortSignal,
): Promise<TriedMove> {
  const options = { body: { version, move }, signal, enrols: false };
  const path = gamePath(id, "/review/tries");
  for (let refusals = 0; ; ) {
    try {
      const answer = await request<TriedMove | Progress>("POST", path, options);
      if ("verdict" in answer) return answer;
    } catch (error) {
      if ((error as Problem).code !== "coach_busy" || ++refusals === ATTEMPTS) throw error;
    }
    await new Promise((resume) => setTimeout(resume, PAUSE));
  }
}
