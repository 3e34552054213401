import { useEffect, useRef, useState } from "preact/hooks";
import { percent } from "../../lib/i18n/format";
import { reducedMotion } from "../../lib/prefs";
import { back, navigate, type ScreenProps } from "../../lib/router";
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
import { TryAgain } from "./TryAgain";
import { lessonsOf, useRevealed } from "./tries";
import { type Reviewed, useReview } from "./useReview";
import { NoReview, Waiting } from "./Waiting";
import "./review.css";
import "./graph.css";
import "./reviewed-move.css";

const COSTLIEST = 3;

const tryPath = (id: string, version: number) => `/g/${id}/review?try=${version}`;

export default function ReviewScreen({ params: { id }, query }: ScreenProps) {
  const state = useReview(id);
  const isRevealed = useRevealed(id);
  const [picked, pick] = useState<number>();
  const lessons = state.status === "done" ? lessonsOf(state) : [];
  const trying = lessons.find(({ version }) => `${version}` === query.get("try"));
  // The review comes back at the move that was last tried.
  useEffect(() => {
    if (trying && state.status === "done") {
      pick(state.moves.findIndex(({ version }) => version === trying.version));
    }
  }, [trying?.version]);

  if (trying && state.status === "done") {
    const next = lessons.find((it) => it !== trying && !isRevealed(it.version));
    return (
      <TryAgain
        key={trying.version}
        review={state}
        lesson={trying}
        onNext={next && (() => navigate(tryPath(id, next.version), { replace: true }))}
        onLeave={() => back(`/g/${id}/review`)}
      />
    );
  }
  return (
    <Page title={t.title} parent={`/g/${id}`} class="review">
      {state.status !== "done" ? (
        <Waiting id={id} state={state} />
      ) : state.moves.length ? (
        <Findings review={state} picked={picked} pick={pick} />
      ) : (
        <NoReview id={id} why={t.noMoves} />
      )}
    </Page>
  );
}

type Props = { review: Reviewed; picked?: number; pick: (at: number) => void };

function Findings({ review, picked, pick }: Props) {
  const { view, moves, lessons } = review;
  const words = useWords(view);
  const costliest = (lessons.length ? lessons : (review.giveaways ?? []))
    .slice(0, COSTLIEST)
    .map(({ version }) => moves.findIndex((move) => move.version === version));
  const at = picked ?? costliest[0] ?? 0;
  const study = useRef<HTMLDivElement>(null);
  // Only a return from a try opens with a move picked.
  useEffect(() => {
    if (picked !== undefined) study.current?.scrollIntoView({ block: "end" });
  }, []);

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
        <ReviewedMove
          review={review}
          at={at}
          onPick={pick}
          onTry={() => navigate(tryPath(view.id, moves[at].version))}
        />
      </div>
      <SkillAndLuck review={review} />
    </>
  );
}
