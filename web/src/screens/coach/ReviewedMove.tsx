import { useMemo, useState } from "preact/hooks";
import type { Move, View } from "../../domain/types";
import { applyEvents } from "../../domain/view";
import { percent } from "../../lib/i18n/format";
import { Table } from "../../table/Table";
import { useWords } from "../../table/words";
import { Button } from "../../ui/Button";
import { AGAIN, BACK, NEXT } from "../../ui/icons";
import { signedPercent } from "./format";
import { MoveIcon, moveName } from "./MoveIcon";
import { t } from "./strings";
import { lessonsOf, reveal, useRevealed } from "./tries";
import type { Reason } from "./types";
import type { Reviewed } from "./useReview";

interface Props {
  review: Reviewed;
  at: number;
  onPick: (at: number) => void;
  onTry: () => void;
}

/** One of your moves on the table as you saw it, and a better one once you have tried or asked. */
export function ReviewedMove({ review, at, onPick, onTry }: Props) {
  const { version, move, chance, cost, verdict } = review.moves[at];
  const lesson = lessonsOf(review).find((each) => each.version === version);
  const isRevealed = useRevealed(review.view.id);
  const answer = isRevealed(version) ? lesson : undefined;
  const [looksAtOwn, setLooksAtOwn] = useState<number>();
  const { events, view } = useMemo(() => {
    const events = review.events.slice(0, version);
    return { events, view: applyEvents(events, review.view.you) as View };
  }, [review, version]);
  const words = useWords(view);
  const shown = answer && looksAtOwn !== version ? answer.better : move;
  const count = review.moves.length;
  // A move that only gave away points has the same chance as the better one.
  const showsChances = !lesson || cost > 0;

  const moveSummary = (title: string, made: Move, odds: number, reason?: Reason | null) => (
    <>
      <MoveIcon move={made} />
      <span class="said">
        <small>
          {title} {showsChances && <span>{t.chance(percent(odds))}</span>}
        </small>
        <b class="move-name">{moveName(made, view, words)}</b>
        {reason && <span>{t.reason(reason)}</span>}
      </span>
    </>
  );
  return (
    <section class="moment" aria-label={t.nth(at + 1, count)}>
      <div class="stepper">
        <Button
          kind="quiet"
          icon={BACK}
          label={t.earlier}
          onClick={() => onPick(Math.max(at - 1, 0))}
        />
        <p role="status">
          <b>{t.nth(at + 1, count)}</b>
          <span class={`badge ${cost ? "costly" : verdict}`}>
            {t.verdicts[verdict]} {cost > 0 && signedPercent(-cost)}
          </span>
        </p>
        <Button
          kind="quiet"
          icon={NEXT}
          label={t.later}
          onClick={() => onPick(Math.min(at + 1, count - 1))}
        />
      </div>
      {/* biome-ignore lint/a11y/useSemanticElements: a picture of a position, not a form */}
      <div class="position" role="group" aria-label={t.table}>
        <Table view={view} events={events} highlight={shown} instant />
      </div>
      <div class="weighed">
        {answer ? (
          <>
            <button
              type="button"
              class="worse"
              aria-pressed={shown === move}
              onClick={() => setLooksAtOwn(version)}
            >
              {moveSummary(t.played, move, chance - cost, answer.fault)}
            </button>
            <button
              type="button"
              class="better"
              aria-pressed={shown !== move}
              onClick={() => setLooksAtOwn(undefined)}
            >
              {moveSummary(t.better, answer.better, chance, answer.why)}
            </button>
          </>
        ) : (
          <div class={lesson ? "worse" : ""}>{moveSummary(t.played, move, chance - cost)}</div>
        )}
      </div>
      {lesson && !answer && (
        <div class="buttons">
          <Button onClick={() => reveal(review.view.id, version)}>{t.showAnswer}</Button>
          <Button kind="primary" icon={AGAIN} onClick={onTry}>
            {t.tryAgain}
          </Button>
        </div>
      )}
    </section>
  );
}
