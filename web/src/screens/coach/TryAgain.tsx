import { useEffect, useMemo, useState } from "preact/hooks";
import type { Problem } from "../../api/problem";
import { predict } from "../../domain/moves";
import type { Move, View } from "../../domain/types";
import { applyEvents } from "../../domain/view";
import { useTitle } from "../../lib/title";
import { Table } from "../../table/Table";
import { useWords } from "../../table/words";
import { Button } from "../../ui/Button";
import { explain } from "../../ui/explain";
import { BACK, BULB } from "../../ui/icons";
import { moveName } from "./MoveIcon";
import { t } from "./strings";
import { TryVerdict } from "./TryVerdict";
import { judgeTry, reveal } from "./tries";
import type { Lesson, TriedMove } from "./types";
import type { Reviewed } from "./useReview";
import "./try-again.css";

interface Props {
  review: Reviewed;
  lesson: Lesson;
  /** Absent when no other move is left to try. */
  onNext?: () => void;
  onLeave: () => void;
}

/** The table as you saw it before a faulted move. It takes another move, for the coach to judge. */
export function TryAgain({ review, lesson, onNext, onLeave }: Props) {
  const { id, you } = review.view;
  const { version } = lesson;
  const at = review.moves.findIndex((it) => it.version === version);
  const events = useMemo(() => review.events.slice(0, version), [version]);
  const view = useMemo(() => applyEvents(events, you) as View, [events]);
  const words = useWords(view);
  const [tried, setTried] = useState<Move | null>(null);
  const [answer, setAnswer] = useState<TriedMove | string>();
  const predicted = useMemo(() => predict(view, tried), [view, tried]);
  useTitle(t.tryAgain);

  useEffect(() => {
    if (!tried) return;
    const left = new AbortController();
    judgeTry(id, version, tried, left.signal)
      .catch((error: Problem) => (error.status ? explain(error) : t.needsServer))
      .then((found) => {
        if (left.signal.aborted) return;
        if (typeof found !== "string" && found.passed) reveal(id, version);
        setAnswer(found);
      });
    return () => left.abort();
  }, [tried]);

  function takeBack(): void {
    setTried(null);
    setAnswer(undefined);
  }

  function showAnswer(): void {
    reveal(id, version);
    onLeave();
  }

  return (
    <main class="game felt trying">
      <h1 class="sr-only">
        {t.tryAgain}: {t.nth(at + 1, review.moves.length)}
      </h1>
      <Table
        view={view}
        events={events}
        instant
        pending={tried}
        predicted={predicted}
        onMove={setTried}
        note={
          tried && !answer ? t.thinking : t.findBetter(moveName(review.moves[at].move, view, words))
        }
        start={<Button kind="quiet" icon={BACK} label={t.toReview} onClick={onLeave} />}
        end={<Button kind="quiet" icon={BULB} label={t.showAnswer} onClick={showAnswer} />}
      />
      {tried && answer && (
        <TryVerdict
          {...{ view, lesson, tried, answer, onNext, onLeave }}
          onRetry={takeBack}
          onShow={showAnswer}
        />
      )}
    </main>
  );
}
