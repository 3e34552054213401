import { useEffect, useState } from "preact/hooks";
import { keep, recall } from "../../shell/kept";
import type { Session } from "../../sync/session";
import { watched } from "../../sync/watched";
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
export type Reacted = { seat: number; reaction: Reaction };

const SHOWN = 4000;

export const muted = watched(recall("reactions").muted === true);
muted.subscribe((now) => keep("reactions", { muted: now }));

/** The latest reaction for as long as it shows: one seat's, or anyone's. */
export function useReaction(session: Session, seat?: number): Reacted | null {
  const [latest, setLatest] = useState<Reacted | null>(null);
  useEffect(
    () =>
      session.onSignal<Reacted>("reaction", (heard) => {
        const wanted = !muted.value || heard.seat === session.state.view?.you;
        const known = Object.hasOwn(REACTIONS, heard.reaction);
        if (wanted && known && (seat ?? heard.seat) === heard.seat) setLatest(heard);
      }),
    [session, seat],
  );
  useEffect(() => {
    const timer = latest ? setTimeout(() => setLatest(null), SHOWN) : undefined;
    return () => clearTimeout(timer);
  }, [latest]);
  return latest;
}
