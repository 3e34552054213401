import "./absence.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { canClaim } from "../../../domain/absence";
import type { View } from "../../../domain/types";
import { list } from "../../../lib/i18n/format";
import type { Session } from "../../../sync/session";
import { Button } from "../../../ui/Button";
import { t as shared } from "../../../ui/strings";
import { isolatedName } from "../names";
import { t } from "./strings";

interface Props {
  session: Session;
  view: View;
}

/** Over the top of the table: who has stopped playing, and what you can do about it. */
export function AbsenceBar({ session, view }: Props) {
  const { you, away, result } = view;
  if (you === null || !away || result) return null;
  return away.includes(you) && view.clock ? (
    <PlayedFor session={session} />
  ) : (
    <Others key={away.join()} session={session} view={view} you={you} away={away} />
  );
}

function PlayedFor({ session }: { session: Session }) {
  const comeBack = () => sendOnce(session, "back");
  // Your turns pass before a move can be sent, so reaching for a card is trying one.
  useEffect(() => {
    const onReach = ({ target }: Event) => (target as Element).closest?.(".hand") && comeBack();
    const types = ["pointerdown", "click"];
    for (const type of types) addEventListener(type, onReach);
    return () => {
      for (const type of types) removeEventListener(type, onReach);
    };
  }, [session]);
  return (
    <Bar title={t.youAreAway} hint={t.youAreAwayHint}>
      <Button kind="primary" onClick={comeBack}>
        {t.back}
      </Button>
    </Bar>
  );
}

function Others({ session, view, you, away }: Props & { you: number; away: number[] }) {
  const [dismissed, setDismissed] = useState(false);
  if (dismissed) return null;
  const names = list(away.map((seat) => isolatedName(view.seats[seat], view.seats)));
  const claimable = canClaim(view, you);
  const [title, hint] = view.clock
    ? [t.hasLeft(names, away.length), claimable ? t.hasLeftHint : t.partnerHasLeftHint]
    : away.includes(you)
      ? [t.youAreLate, t.youAreLateHint]
      : [t.isLate(names), claimable ? "" : t.partnerIsLateHint];
  return (
    <Bar title={title} hint={hint} brief={view.clock ? [names, t.gone] : undefined}>
      <Button onClick={() => setDismissed(true)}>
        {view.clock ? t.playOn : claimable ? t.wait : shared.close}
      </Button>
      {claimable && (
        <Button kind="primary" onClick={() => sendOnce(session, "claim")}>
          {t.claim}
        </Button>
      )}
    </Bar>
  );
}

interface BarProps {
  title: string;
  hint: string;
  /** Two lines that stand for both where the board leaves no room. */
  brief?: [string, string];
  children: ComponentChildren;
}

function Bar({ title, hint, brief, children }: BarProps) {
  return (
    <div class="absence-bar">
      <p role="alert">
        <b>{title}</b> {hint}
      </p>
      {brief && (
        <p class="brief" aria-hidden="true">
          <b>{brief[0]}</b> {brief[1]}
        </p>
      )}
      <div class="buttons">{children}</div>
    </div>
  );
}

function sendOnce(session: Session, type: "back" | "claim"): void {
  if (!session.state.queued.some((command) => command.type === type)) session.send({ type });
}
