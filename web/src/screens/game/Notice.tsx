import { useEffect, useState } from "preact/hooks";
import { useObservable } from "../../lib/useObservable";
import type { SessionState } from "../../sync/session";
import { unsavedGames } from "../../sync/status";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { CLOSE, OFFLINE, WARNING } from "../../ui/icons";
import { t as shell } from "../../ui/strings";
import { useExplanation } from "../../ui/useExplanation";
import { t } from "./strings";

/** Most lost connections come back sooner than this, and need no notice. */
const NOTICE_DELAY = 1200;

export function useLasting(holds: boolean): boolean {
  const [lasted, setLasted] = useState(false);
  useEffect(() => {
    setLasted(false);
    if (!holds) return;
    const timer = setTimeout(() => setLasted(true), NOTICE_DELAY);
    return () => clearTimeout(timer);
  }, [holds]);
  return holds && lasted;
}

/** One line about a refused move, an unsaved one, or a lost connection. */
export function Notice({ state, onDismiss }: { state: SessionState; onDismiss: () => void }) {
  const { connection, view, pending, queued, refusal, problem } = state;
  const error = useExplanation(refusal?.code ?? problem?.code);
  const disconnected = useLasting(
    (connection === "away" || connection === "connecting") && !view?.result,
  );
  const resigning = queued.some((command) => command.type === "resign");
  const status =
    connection !== "away" ? t.connecting : resigning ? t.resigning : pending ? t.kept : t.away;
  const unsaved = useObservable(unsavedGames).includes(view?.id ?? "") && !view?.result;
  const unsent = connection !== "live" && queued.length > 0;
  const warning =
    error ?? (unsaved && (connection === "local" ? t.unsavedGame : unsent && t.unsavedMove));
  const text = warning || (disconnected && status);
  return (
    <div class="game-notice" role="status">
      {text && (
        <p>
          <Icon d={warning ? WARNING : OFFLINE} />
          <span>{text}</span>
          {refusal && <Button kind="quiet" icon={CLOSE} label={shell.close} onClick={onDismiss} />}
        </p>
      )}
    </div>
  );
}
