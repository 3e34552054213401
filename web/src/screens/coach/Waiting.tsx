import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { OFFLINE, WARNING } from "../../ui/icons";
import { t } from "./strings";
import type { Reviewed, ReviewState } from "./useReview";
import "./waiting.css";

/** Why there is no review to show, or not yet. */
export function Waiting({ id, state }: { id: string; state: Exclude<ReviewState, Reviewed> }) {
  if (state.status === "asking") return null;
  if (state.status === "refused") return <NoReview id={id} why={state.why} />;
  if (state.status === "offline") {
    return (
      <div class="empty review-wait" role="status">
        <Icon d={OFFLINE} />
        <h2>{t.needsServer}</h2>
        <p class="hint">{t.goesOn}</p>
      </div>
    );
  }
  const { done, turns } = state.status === "working" ? state : { done: 0, turns: 0 };
  const idle = state.status === "sending" ? t.sending : t.queued;
  return (
    <div class="empty review-wait">
      <div class="tile" />
      <h2>{t.working}</h2>
      <progress aria-label={t.working} value={done} max={turns || 1} />
      <p class="hint">{turns ? t.progress(done, turns) : idle}</p>
    </div>
  );
}

export function NoReview({ id, why }: { id: string; why: string }) {
  return (
    <div class="empty review-wait">
      <Icon d={WARNING} />
      <p role="status">{why}</p>
      <Button href={`/g/${id}`}>{t.toGame}</Button>
    </div>
  );
}
