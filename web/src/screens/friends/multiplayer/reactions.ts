import { useEffect, useState } from "preact/hooks";
import type { View } from "../../../domain/types";
import { loadLocal, saveLocal } from "../../../lib/localStorage";
import { observable } from "../../../lib/observable";
import { blockedSeats } from "../../../sync/blocks";
import type { Session } from "../../../sync/session";
import { HEART, SMILE, SPARK, TEA, THUMB, WINCE } from "../icons";

export const REACTIONS = {
  hello: SMILE,
  well_played: THUMB,
  wow: SPARK,
  oops: WINCE,
  tea: TEA,
  thanks: HEART,
};
export type Reaction = keyof typeof REACTIONS;
type Reacted = { seat: number; reaction: Reaction };

const SHOWN_MS = 4000;

export const muted = observable(loadLocal("reactions").muted === true);
muted.subscribe((now) => saveLocal("reactions", { muted: now }));

async function isBlocked(view: View | null, seat: number): Promise<boolean> {
  if (!view || view.you === null || view.you === seat) return false;
  return (await blockedSeats(view.id).catch(() => [])).some((it) => it.seat === seat);
}

/** The latest reaction for as long as it shows: one seat's, or anyone's. */
export function useReaction(session: Session, seat?: number): Reacted | null {
  const [latest, setLatest] = useState<Reacted | null>(null);
  useEffect(
    () =>
      session.onMessage<Reacted>("reaction", async (received) => {
        const wanted = !muted.value || received.seat === session.state.view?.you;
        const known = Object.hasOwn(REACTIONS, received.reaction);
        if (!wanted || !known || (seat ?? received.seat) !== received.seat) return;
        if (!(await isBlocked(session.state.view, received.seat))) setLatest(received);
      }),
    [session, seat],
  );
  useEffect(() => {
    const timer = latest ? setTimeout(() => setLatest(null), SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [latest]);
  return latest;
}
