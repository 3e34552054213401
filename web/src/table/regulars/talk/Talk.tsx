import { useEffect, useState } from "preact/hooks";
import type { Scene } from "../../scene";
import { isMoveEvent } from "../../timing";
import { fullName } from "../names";
import { Portrait } from "../Portrait";
import { greeting, Remarks } from "./remarks";
import { wordsOf } from "./strings";
import "./talk.css";

const SHOWN_FOR = 3600;

/** The latest remark, for a few seconds. What was said before the table opened stays unsaid. */
export function Talk({ scene: { view, shown, events } }: { scene: Scene }) {
  const [remarks] = useState(() => new Remarks(view.you as number));
  const latest = remarks.follow(events, shown.version).made.at(-1) ?? greeting(view);
  const [heard, setHeard] = useState(() =>
    view.result || events.some((it) => isMoveEvent(it) && it.seat === view.you) ? latest.seq : -1,
  );
  useEffect(() => {
    const timer = setTimeout(() => setHeard(latest.seq), SHOWN_FOR);
    return () => clearTimeout(timer);
  }, [latest.seq]);
  return (
    <div class="table-talk" aria-live="polite">
      {latest.seq > heard && !shown.result && (
        <p key={latest.seq}>
          <Portrait of={latest.speaker} />
          <span class="sr-only">{fullName(latest.speaker)}: </span>
          {wordsOf(latest)}
        </p>
      )}
    </div>
  );
}
