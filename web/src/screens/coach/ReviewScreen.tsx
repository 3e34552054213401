import { useRef, useState } from "preact/hooks";
import { percent } from "../../lib/i18n/format";
import { reducedMotion } from "../../lib/prefs";
import type { ScreenProps } from "../../lib/router";
import { teamsOf } from "../../table/seating";
import { useWords } from "../../table/words";
import { Icon } from "../../ui/Icon";
import { CHECK } from "../../ui/icons";
import { Page } from "../../ui/Page";
import { signedPercent } from "./format";
import { Graph } from "./Graph";
import { MoveIcon } from "./MoveIcon";
import { ReviewedMove } from "./ReviewedMove";
import { SkillAndLuck, summary } from "./SkillAndLuck";
import { t } from "./strings";
import { type Reviewed, useReview } from "./useReview";
import { NoReview, Waiting } from "./Waiting";
import "./review.css";
import "./graph.css";
import "./reviewed-move.css";

const COSTLIEST = 3;

export default function ReviewScreen({ params: { id } }: ScreenProps) {
  const state = useReview(id);
  return (
    <Page title={t.title} parent={`/g/${id}`} class="review">
      {state.status !== "done" ? (
        <Waiting id={id} state={state} />
      ) : state.moves.length ? (
        <Findings review={state} />
      ) : (
        <NoReview id={id} why={t.noMoves} />
      )}
    </Page>
  );
}

function Findings({ review }: { review: Reviewed }) {
  const { view, moves, lessons } = review;
  const words = useWords(view);
  const costliest = (lessons.length ? lessons : (review.giveaways ?? []))
    .slice(0, COSTLIEST)
    .map(({ version }) => moves.findIndex((move) => move.version === version));
  const [picked, pick] = useState<number>();
  const at = picked ?? costliest[0] ?? 0;
  const study = useRef<HTMLDivElement>(null);

  function open(move: number): void {
    pick(move);
    study.current?.scrollIntoView({
      block: "nearest",
      behavior: reducedMotion() ? "auto" : "smooth",
    });
  }

  return (
    <>
      <div class="overview">
        {view.result && (
          <div class="upshot">
            <h2>{words.outcome(view.result)}</h2>
            <b>
              {teamsOf(view)
                .map((team) => view.result?.scores[team])
                .join(" – ")}
            </b>
            <p>{summary(review)}</p>
          </div>
        )}
        {review.rough && <p class="hint">{t.rough}</p>}
        <section class="panel">
          <div class="readout">
            <h2>{t.chances}</h2>
            <p>
              {t.move} {at + 1} · <b>{percent(moves[at].chance)}</b>
            </p>
          </div>
          <Graph review={review} marked={costliest} at={at} onPick={pick} />
          <p class="hint">{t.fairly}</p>
        </section>
        {costliest.length ? (
          <section class="costliest">
            <h2>{lessons.length ? t.costliest : t.giveaways}</h2>
            <ol>
              {costliest.map((move, place) => (
                <li key={move}>
                  <button type="button" aria-pressed={move === at} onClick={() => open(move)}>
                    <span class="place" aria-hidden="true">
                      {place + 1}
                    </span>
                    <MoveIcon move={moves[move].move} />
                    <span>
                      {moves[move].cost > 0 && <b>{signedPercent(-moves[move].cost)}</b>}
                      <small>
                        {t.move} {move + 1}
                      </small>
                    </span>
                  </button>
                </li>
              ))}
            </ol>
          </section>
        ) : (
          <section class="spotless">
            <Icon d={CHECK} />
            <h2>{t.clean}</h2>
            <p>{t.cleanIs}</p>
          </section>
        )}
      </div>
      <div class="study" ref={study}>
        <ReviewedMove review={review} at={at} onPick={pick} />
      </div>
      <SkillAndLuck review={review} />
    </>
  );
}
