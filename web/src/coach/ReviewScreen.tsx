import { useRef, useState } from "preact/hooks";
import { percent } from "../i18n/format";
import { Icon } from "../shell/Icon";
import { CHECK } from "../shell/icons";
import { Page } from "../shell/Page";
import { reducedMotion } from "../shell/prefs";
import type { ScreenProps } from "../shell/routes";
import { teamsOf } from "../table/seating";
import { useWords } from "../table/words";
import { change } from "./figures";
import { Graph } from "./Graph";
import { Ledger, story } from "./Ledger";
import { Moment } from "./Moment";
import { Token } from "./Named";
import { t } from "./strings";
import { type Reviewed, useReview } from "./useReview";
import { Nothing, Waiting } from "./Waiting";
import "./review.css";
import "./graph.css";
import "./moment.css";

const COSTLIEST = 3;

export default function ReviewScreen({ params: { id } }: ScreenProps) {
  const standing = useReview(id);
  return (
    <Page title={t.title} parent={`/g/${id}`} class="review">
      {standing.status !== "done" ? (
        <Waiting id={id} standing={standing} />
      ) : standing.moves.length ? (
        <Findings review={standing} />
      ) : (
        <Nothing id={id} why={t.noMoves} />
      )}
    </Page>
  );
}

function Findings({ review }: { review: Reviewed }) {
  const { view, moves, lessons } = review;
  const words = useWords(view);
  const costliest = lessons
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
            <p>{story(review)}</p>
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
            <h2>{t.costliest}</h2>
            <ol>
              {costliest.map((move, place) => (
                <li key={move}>
                  <button type="button" aria-pressed={move === at} onClick={() => open(move)}>
                    <span class="place" aria-hidden="true">
                      {place + 1}
                    </span>
                    <Token move={moves[move].move} />
                    <span>
                      <b>{change(-moves[move].cost)}</b>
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
        <Moment review={review} at={at} onPick={pick} />
      </div>
      <Ledger review={review} />
    </>
  );
}
