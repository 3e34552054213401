import { useEffect, useState } from "preact/hooks";
import { gamePath } from "../../api/paths";
import type { Problem } from "../../api/problem";
import type { View } from "../../domain/types";
import { request } from "../../sync/request";
import { useWords } from "../../table/words";
import { Button } from "../../ui/Button";
import { explain } from "../../ui/explain";
import { CLOSE } from "../../ui/icons";
import { t as shell } from "../../ui/strings";
import { MoveIcon, moveName } from "./MoveIcon";
import { t } from "./strings";
import type { Advice } from "./types";
import "./hint.css";

/** The server waits a few seconds each time before it says that the coach is busy. */
const TRIES = 4;

/** Asks about this turn, and shows the answer. The table points at the move by itself. */
export default function Hint({ view, onClose }: { view: View; onClose: () => void }) {
  const [answer, setAnswer] = useState<Advice | string>(view.offline ? t.offlineGame : t.thinking);
  const words = useWords(view);
  useEffect(() => {
    const closing = new AbortController();
    if (!view.offline) fetchHint(view.id, closing.signal).then(setAnswer);
    return () => closing.abort();
  }, []);
  return (
    <div class="counsel">
      {typeof answer === "string" ? (
        <p>{answer}</p>
      ) : (
        <>
          <MoveIcon move={answer.move} />
          <p>
            <b class="move-name">{moveName(answer.move, view, words)}</b> {t.reason(answer.reason)}
          </p>
        </>
      )}
      <Button kind="quiet" icon={CLOSE} label={shell.close} onClick={onClose} />
    </div>
  );
}

/** The hint, or why there is none. */
async function fetchHint(id: string, signal: AbortSignal, tries = TRIES): Promise<Advice | string> {
  try {
    return await request<Advice>("POST", gamePath(id, "/hint"), { signal, enrols: false });
  } catch (error) {
    const { code, status } = error as Problem;
    if (code === "coach_busy" && tries > 1) return fetchHint(id, signal, tries - 1);
    return status ? explain(error) : t.needsServer;
  }
}
