import type { Move, View } from "../../domain/types";
import { useWords } from "../../table/words";
import { Button } from "../../ui/Button";
import { AGAIN } from "../../ui/icons";
import { Sheet } from "../../ui/Sheet";
import { signedPercent } from "./format";
import { MoveIcon, moveName } from "./MoveIcon";
import { t } from "./strings";
import type { Lesson, Reason, TriedMove } from "./types";

interface Props {
  view: View;
  lesson: Lesson;
  tried: Move;
  /** The coach's verdict, or why there is none. */
  answer: TriedMove | string;
  onRetry: () => void;
  onShow: () => void;
  onNext?: () => void;
  onLeave: () => void;
}

/** What the coach makes of a try. The better move is named only once a try has passed. */
export function TryVerdict({
  view,
  lesson,
  tried,
  answer,
  onRetry,
  onShow,
  onNext,
  onLeave,
}: Props) {
  const words = useWords(view);
  const judged = typeof answer === "string" ? null : answer;
  const row = (tone: string, title: string, move: Move, reason: Reason | null, cost = 0) => (
    <div class={`${tone} marked`}>
      <MoveIcon move={move} />
      <span class="said">
        <small>
          {title} {cost > 0 && <span>{signedPercent(-cost)}</span>}
        </small>
        <b class="move-name">{moveName(move, view, words)}</b>
        {reason && <span>{t.reason(reason)}</span>}
      </span>
    </div>
  );
  return (
    <Sheet
      title={judged ? t.tried[judged.verdict] : t.unjudged}
      onClose={onRetry}
      class="try-verdict"
    >
      {judged ? (
        <div class="weighed">
          {row(judged.passed ? "better" : "worse", t.yourTry, tried, judged.reason, judged.cost)}
          {judged.verdict === "as_good" && row("", t.coachsMove, lesson.better, lesson.why)}
        </div>
      ) : (
        <p>{answer}</p>
      )}
      {judged?.passed ? (
        <div class="buttons">
          <Button kind={onNext ? "plain" : "primary"} onClick={onLeave}>
            {t.toReview}
          </Button>
          {onNext && (
            <Button kind="primary" onClick={onNext}>
              {t.nextTry}
            </Button>
          )}
        </div>
      ) : (
        <div class="buttons">
          <Button onClick={onShow}>{t.showAnswer}</Button>
          <Button kind="primary" icon={AGAIN} onClick={onRetry}>
            {t.tryAgain}
          </Button>
        </div>
      )}
    </Sheet>
  );
}
