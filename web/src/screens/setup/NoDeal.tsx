import "./no-deal.css";
import { useEffect, useState } from "preact/hooks";
import type { Problem } from "../../api/problem";
import type { GameSettings } from "../../api/types";
import { back, navigate } from "../../lib/router";
import { Button } from "../../ui/Button";
import { explain } from "../../ui/explain";
import { t as shared } from "../../ui/strings";
import { OfflineButton } from "./OfflineButton";
import { t } from "./strings";

interface NoDealProps {
  settings: GameSettings;
  /** "slow" while the server may yet answer. */
  delay: Problem | "slow";
  onGiveUp: () => void;
  onRetry: () => void;
}

/** Says why the server has not dealt, and offers a game on this device instead. */
export default function NoDeal({ settings, delay, onGiveUp, onRetry }: NoDealProps) {
  const [message, setMessage] = useState("");
  useEffect(() => {
    if (delay === "slow") setMessage(t.slow);
    else explain(delay).then(setMessage);
  }, [delay]);

  return (
    <div class="no-deal stack">
      <p role="alert">{message}</p>
      <p class="hint">
        {t.offlineOffer} {settings.rated && t.offlineUnrated}
      </p>
      <OfflineButton
        settings={settings}
        label={t.playOffline}
        onStarting={onGiveUp}
        onStarted={(id) => navigate(`/g/${id}`, { replace: true })}
        onFailed={onRetry}
      />
      <div class="buttons">
        <Button onClick={() => back()}>{shared.back}</Button>
        {delay !== "slow" && <Button onClick={onRetry}>{shared.retry}</Button>}
      </div>
    </div>
  );
}
