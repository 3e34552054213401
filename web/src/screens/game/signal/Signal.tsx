import "./signal.css";
import { useEffect, useState } from "preact/hooks";
import type { Problem } from "../../../api/problem";
import { isMultiplayer } from "../../../domain/seats";
import type { View } from "../../../domain/types";
import { usePrefs } from "../../../lib/prefs";
import type { Session } from "../../../sync/session";
import { explain } from "../../../ui/explain";
import { Icon } from "../../../ui/Icon";
import { OFFLINE } from "../../../ui/icons";
import { toast } from "../../../ui/toast";
import { useLasting } from "../Notice";
import { CallBack } from "./CallBack";
import { Diverged } from "./Diverged";
import { Stalled } from "./Stalled";
import { t } from "./strings";

/** How long a carried table says that it is playing on. */
const SAID_FOR = 5000;

/** What a table offers when the signal goes, and what it says when the signal is back. */
export default function Signal({ session, view }: { session: Session; view: View }) {
  const { connection, pending, problem } = session.state;
  const carriable =
    !view.offline && !view.clock && !view.rated && !view.preset && !isMultiplayer(view);
  const playing = view.status === "playing";
  const { carry } = usePrefs();
  useCarrying(session, carriable && playing && !!carry && connection === "live");
  const waiting = connection === "away" && !problem && (!!pending || !view.legal.length);
  const stalled = useLasting(playing && waiting) || problem?.code === "no_search";
  const alone = useLasting(playing && !view.offline && connection === "local" && !problem);
  return (
    <>
      {stalled && <Stalled view={view} carriable={carriable} noSearch={!!problem} />}
      {alone && <PlayingOn />}
      {view.offline ? <CallBack id={view.id} /> : <Diverged id={view.id} />}
    </>
  );
}

function useCarrying(session: Session, due: boolean): void {
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    if (!due) return;
    const stop = new AbortController();
    import("../../../sync/offline")
      .then(({ carry }) => carry(session, stop.signal))
      .catch(async (problem: Problem) => {
        // Without a status the signal went first, and its return tries again.
        if (stop.signal.aborted || !problem.status || failed || problem.code === "game_over")
          return;
        setFailed(true);
        toast(`${await explain(problem)} ${t.notCarried}`);
      });
    return () => stop.abort();
  }, [session, due]);
}

function PlayingOn() {
  const [said, setSaid] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setSaid, SAID_FOR, true);
    return () => clearTimeout(timer);
  }, []);
  return (
    <div class="game-notice playing-on" role="status" hidden={said}>
      <p>
        <Icon d={OFFLINE} />
        <span>{t.playingOn}</span>
      </p>
    </div>
  );
}
