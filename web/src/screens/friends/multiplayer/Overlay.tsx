import "./multiplayer.css";
import { useEffect, useRef, useState } from "preact/hooks";
import type { View } from "../../../domain/types";
import { useObservable } from "../../../lib/useObservable";
import type { Session } from "../../../sync/session";
import { toast } from "../../../ui/toast";
import { countdown } from "../duration";
import { liveStatusOf } from "../liveStatus";
import { nameIn } from "../names";
import { t } from "../strings";
import { useTurnIndicator } from "../turns/indicators";
import { HURRY_SECONDS, timedOutMoves, useSecondsLeft } from "./clock";
import { usePresence } from "./presence";
import { useReaction } from "./reactions";

interface OverlayProps {
  session: Session;
  view: View;
  /** Whether a sheet lies over the table, and over the bubbles on it. */
  covered: boolean;
}

/** What lies over a table with other people at it: your own clock, and word of the others. */
export default function Overlay({ session, view, covered }: OverlayProps) {
  const { seats, you, clock, result } = view;
  const seconds = useSecondsLeft(session, you);
  const reacted = useReaction(session);
  const said = reacted && `${nameIn(seats[reacted.seat])}: ${t.reactions[reacted.reaction]}`;
  const missed = clock && !result ? timedOutMoves(session.state.events, you) : 0;
  const { rematch } = useObservable(liveStatusOf(session));
  const offered = you !== null && rematch?.by !== you && rematch?.uncut.includes(you);
  useTurnIndicator(session, view);

  useEffect(() => void (missed && toast(t.stoodInForYou(missed))), [missed]);
  useEffect(() => void (said && covered && toast(said)), [reacted]);
  // The result sheet tells of a rematch itself, so this is for whoever has closed it.
  const sawResult = useRef(false);
  sawResult.current ||= covered && !!result;
  useEffect(() => {
    if (offered && rematch && sawResult.current && !covered)
      toast(t.wantsRematch(nameIn(seats[rematch.by])));
  }, [offered]);

  const short = seconds !== null && seconds <= HURRY_SECONDS;
  return (
    <>
      {clock && seconds !== null && (
        <div class={short ? "own-clock short" : "own-clock"}>
          <span class="fuse" style={{ "--left": coarsely(seconds / clock) }} />
          <span class={short ? "time short" : "time"} role="timer" aria-label={t.timeLeft}>
            {countdown(seconds)}
          </span>
        </div>
      )}
      <div class="sr-only" role="status" aria-atomic="false">
        <p>{said}</p>
        <p>{usePresenceAnnouncement(session, view)}</p>
        <p>{short && (clock ?? 0) > HURRY_SECONDS && t.hurry}</p>
      </div>
    </>
  );
}

/** In steps of about a pixel, so that a day-long clock doesn't keep the screen drawing. */
const coarsely = (share: number): number => Math.min(Math.ceil(share * 400) / 400, 1);

/** The latest arrival or departure, in words. */
function usePresenceAnnouncement(session: Session, { seats, you }: View): string {
  const here = usePresence(session)?.seats;
  const before = useRef(here);
  const [said, say] = useState("");
  useEffect(() => {
    const was = before.current;
    before.current = here ?? was;
    if (!here || !was) return;
    const changes = seats.map((seat, at) => {
      if (at === you || here.includes(at) === was.includes(at)) return "";
      return (here.includes(at) ? t.arrived : t.left)(nameIn(seat));
    });
    if (changes.some(Boolean)) say(changes.join(" "));
  }, [here?.join()]);
  return said;
}
