import "./multiplayer.css";
import { countdown } from "../../../lib/i18n/duration";
import type { Session } from "../../../sync/session";
import { Icon } from "../../../ui/Icon";
import { TEA } from "../icons";
import { t } from "../strings";
import { LOW_TIME_SECONDS, timedOutMoves, useSecondsLeft } from "./clock";
import { usePresence } from "./presence";
import { REACTIONS, useReaction } from "./reactions";

/** On a person's name plate: whether they are connected, their clock, and their reaction. */
export default function Badge({ session, seat }: { session: Session; seat: number }) {
  const { view, events } = session.state;
  const yours = view?.you === seat;
  const connected = usePresence(session)?.seats.includes(seat);
  const seconds = useSecondsLeft(session, yours ? null : seat);
  const shown = useReaction(session, seat)?.reaction;
  const left = view?.away?.includes(seat);
  if (view?.seats[seat].kind !== "human") return null;
  return (
    <span class="mate" data-connected={yours ? undefined : connected}>
      {!yours && connected !== undefined && (
        <span class="lamp" role="img" aria-label={connected ? t.here : t.away} />
      )}
      <span class="marks">
        {!yours && !view.result && (left || timedOutMoves(events, seat) > 0) && (
          <span class="stood-in">
            <Icon d={TEA} />
            <span class={seconds === null ? "" : "sr-only"}>{left ? t.hasLeft : t.timedOut}</span>
          </span>
        )}
        {seconds !== null && (
          <span class={seconds > LOW_TIME_SECONDS ? "time" : "time short"} role="timer">
            {countdown(seconds)}
          </span>
        )}
      </span>
      {shown && (
        <span key={shown} class="bubble" aria-hidden="true">
          <Icon d={REACTIONS[shown]} />
          {t.reactions[shown]}
        </span>
      )}
    </span>
  );
}
