import "./result.css";
import { gamePath } from "../../../api/paths";
import type { Shape } from "../../../api/shapes";
import type { View } from "../../../domain/types";
import { useAnswer } from "../../../sync/useAnswer";
import { teamsOf } from "../../../table/seating";
import { useWords } from "../../../table/words";
import { t } from "../strings";

type Counts = Shape<"Tally">;

/** Wins and draws over all games between these players. */
export function HeadToHead({ view }: { view: View }) {
  const words = useWords(view);
  const { data: counts, problem } = useAnswer<Counts>(gamePath(view.id, "/tally"));
  const [ours, theirs] = teamsOf(view);
  return (
    <section class="head-to-head" aria-label={t.headToHead}>
      <small>
        {t.headToHead}
        {!!counts?.drawn && ` · ${t.drawn(counts.drawn)}`}
      </small>
      {!counts && !!problem && <small>{t.noTally}</small>}
      {counts && (
        <p>
          <span>{words.team(ours)}</span>{" "}
          <b>
            {counts.wins[ours]} – {counts.wins[theirs]}
          </b>{" "}
          <span>{words.team(theirs)}</span>
        </p>
      )}
    </section>
  );
}
