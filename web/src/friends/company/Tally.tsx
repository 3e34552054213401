import "./after.css";
import { useEffect, useState } from "preact/hooks";
import { gamePath, request } from "../../api/request";
import type { Shape } from "../../api/sent";
import type { View } from "../../rules/types";
import { teamsOf } from "../../table/seating";
import { useWords } from "../../table/words";
import { t } from "../strings";

type Counted = Shape<"Tally">;

/** How these people stand over all their games. Without the server it shows nothing. */
export default function Tally({ view }: { view: View }) {
  const words = useWords(view);
  const [tally, setTally] = useState<Counted | null>();
  useEffect(() => {
    request<Counted>("GET", gamePath(view.id, "/tally")).then(setTally, () => setTally(null));
  }, [view.id]);
  if (tally === null) return null;
  const [ours, theirs] = teamsOf(view);
  return (
    <section class="running-tally" aria-label={t.tally}>
      <small>
        {t.tally}
        {!!tally?.drawn && ` · ${t.drawn(tally.drawn)}`}
      </small>
      {tally && (
        <p>
          <span>{words.team(ours)}</span>{" "}
          <b>
            {tally.wins[ours]} – {tally.wins[theirs]}
          </b>{" "}
          <span>{words.team(theirs)}</span>
        </p>
      )}
    </section>
  );
}
