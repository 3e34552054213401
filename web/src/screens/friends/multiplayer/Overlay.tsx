import "./multiplayer.css";
import { useEffect, useRef, useState } from "preact/hooks";
import type { View } from "../../../domain/types";
import { countdown } from "../../../lib/i18n/duration";
import { useObservable } from "../../../lib/useObservable";
import type { Session } from "../../../sync/session";
import { markEndSeen, unseenEnds } from "../../../sync/unseenEnds";
import { toast } from "../../../ui/toast";
import { AbsenceBar } from "../absence/AbsenceBar";
import { ClockOverSheet } from "../absence/ClockOverSheet";
import { liveStatusOf } from "../liveStatus";
import { isolatedName } from "../names";
import { t } from "../strings";
import { useTurnIndicator } from "../turns/indicators";
import { LOW_TIME_SECONDS, timedOutMoves, useSecondsLeft } from "./clock";
import { usePresence } from "./presence";
import { useReaction } from "./reactions";

interface OverlayProps {
  session: Session;
  view: View;
  /** Whether a sheet covers the table and its reaction bubbles. */
  covered: boolean;
}

/** Drawn over a table with people or a clock: the player's clock, and announcements about the others. */
export default function Overlay({ session, view, covered }: OverlayProps) {
  const { seats, you, clock, result } = view;
  const seconds = useSecondsLeft(session, you);
  const reacted = useReaction(session);
  const text =
    reacted && `${isolatedName(seats[reacted.seat], seats)}: ${t.reactions[reacted.reaction]}`;
  const playedFor = you !== null && view.away?.includes(you);
  const missed = clock && !result && !playedFor ? timedOutMoves(session.state.events, you) : 0;
  const { rematch } = useObservable(liveStatusOf(session));
  const offered = you !== null && rematch?.by !== you && rematch?.uncut.includes(you);
  useTurnIndicator(session, view);
  const unseen = useObservable(unseenEnds);
  useEffect(() => void (result && markEndSeen(view.id)), [result, unseen]);

  useEffect(() => void (missed && toast(t.timedOutForYou(missed))), [missed]);
  useEffect(() => void (text && covered && toast(text)), [reacted]);
  // The result sheet shows a rematch offer itself, so the toast is for a player who closed it.
  const sawResult = useRef(false);
  sawResult.current ||= covered && !!result;
  useEffect(() => {
    if (offered && rematch && sawResult.current && !covered)
      toast(t.wantsRematch(isolatedName(seats[rematch.by], seats)));
  }, [offered]);

  const short = seconds !== null && seconds <= LOW_TIME_SECONDS;
  return (
    <>
      {clock && seconds !== null && (
        <div class={short ? "own-clock short" : "own-clock"}>
          <span class="fuse" style={{ "--left": quantize(seconds / clock) }} />
          <span class={short ? "time short" : "time"} role="timer" aria-label={t.timeLeft}>
            {countdown(seconds)}
          </span>
        </div>
      )}
      {seconds !== null && <ClockOverSheet seconds={seconds} short={short} />}
      <AbsenceBar session={session} view={view} />
      <div class="sr-only" role="status" aria-atomic="false">
        <p>{text}</p>
        <p>{usePresenceAnnouncement(session, view)}</p>
        <p>{short && (clock ?? 0) > LOW_TIME_SECONDS && t.lowTime}</p>
      </div>
    </>
  );
}

/** In steps of about a pixel, so that a day-long clock doesn't keep the screen drawing. */
const quantize = (share: number): number => Math.min(Math.ceil(share * 400) / 400, 1);

/** The latest arrival or departure, in words. */
function usePresenceAnnouncement(session: Session, { seats, you }: View): string {
  const connected = usePresence(session)?.seats;
  const before = useRef(connected);
  const [text, setText] = useState("");
  useEffect(() => {
    const previous = before.current;
    before.current = connected ?? previous;
    if (!connected || !previous) return;
    const changes = seats.map((seat, at) => {
      if (at === you || connected.includes(at) === previous.includes(at)) return "";
      return (connected.includes(at) ? t.arrived : t.left)(isolatedName(seat, seats));
    });
    if (changes.some(Boolean)) setText(changes.join(" "));
  }, [connected?.join()]);
  return text;
}
