import { useEffect, useState } from "preact/hooks";
import { explain } from "../i18n/problem";
import { Button } from "../shell/Button";
import { Icon } from "../shell/Icon";
import { CLOSE, OFFLINE, WARNING } from "../shell/icons";
import { t as shell } from "../shell/strings";
import type { SessionState } from "../sync/session";
import { t } from "./strings";

/** Most gaps close by themselves sooner than this, and are not worth a word. */
const PATIENCE = 1200;

export function useExplanation(code?: string): string | null {
  const [found, setFound] = useState<[string, string] | null>(null);
  useEffect(() => {
    if (code) explain(code).then((text) => setFound([code, text]));
  }, [code]);
  return found && found[0] === code ? found[1] : null;
}

function useLasting(holds: boolean): boolean {
  const [lasted, setLasted] = useState(false);
  useEffect(() => {
    setLasted(false);
    if (!holds) return;
    const timer = setTimeout(() => setLasted(true), PATIENCE);
    return () => clearTimeout(timer);
  }, [holds]);
  return holds && lasted;
}

/** One calm line about a refused move or a lost connection. */
export function Notice({ state, onDismiss }: { state: SessionState; onDismiss: () => void }) {
  const { link, view, pending, queued, refusal, problem } = state;
  const trouble = useExplanation(refusal?.code ?? problem?.code);
  const cutOff = useLasting((link === "away" || link === "connecting") && !view?.result);
  const resigning = queued.some((order) => order.type === "resign");
  const gap = link !== "away" ? t.connecting : resigning ? t.resigning : pending ? t.kept : t.away;
  const text = trouble ?? (cutOff && gap);
  return (
    <div class="game-notice" role="status">
      {text && (
        <p>
          <Icon d={trouble ? WARNING : OFFLINE} />
          <span>{text}</span>
          {refusal && <Button kind="quiet" icon={CLOSE} label={shell.close} onClick={onDismiss} />}
        </p>
      )}
    </div>
  );
}
