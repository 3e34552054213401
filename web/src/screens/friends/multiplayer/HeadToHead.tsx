import "./result.css";
import { useEffect, useState } from "preact/hooks";
import { gamePath } from "../../../api/paths";
import type { Shape } from "../../../api/shapes";
import type { View } from "../../../domain/types";
import { request } from "../../../sync/request";
import { teamsOf } from "../../../table/seating";
import { useWords } from "../../../table/words";
import { t } from "../strings";

type Counts = Shape<"Tally">;

/** Wins and draws over all games between these players. Without the server it shows nothing. */
export function HeadToHead({ view }: { view: View }) {
  const words = useWords(view);
  const [counts, setCounts] = useState<Counts | null>();
  useEffect(() => {
    request<Counts>("GET", gamePath(view.id, "/tally")).then(setCounts, () => setCounts(null));
  }, [view.id]);
  if (counts === null) return null;
  const [ours, theirs] = teamsOf(view);
  return (
    <section class="head-to-head" aria-label={t.headToHead}>
      <small>
        {t.headToHead}
        {!!counts?.drawn && ` · ${t.drawn(counts.drawn)}`}
      </small>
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
