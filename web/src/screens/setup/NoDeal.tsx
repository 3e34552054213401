import "./no-deal.css";
import { useEffect, useState } from "preact/hooks";
import type { Problem } from "../../api/problem";
import type { GameSettings } from "../../api/types";
import { back, navigate } from "../../lib/router";
import { startOfflineGame } from "../../sync/games";
import { Button } from "../../ui/Button";
import { explain } from "../../ui/explain";
import { OFFLINE } from "../../ui/icons";
import { t as shared } from "../../ui/strings";
import { toast } from "../../ui/toast";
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
  const [starting, setStarting] = useState(false);
  useEffect(() => {
    if (delay === "slow") setMessage(t.slow);
    else explain(delay).then(setMessage);
  }, [delay]);

  async function playOffline() {
    setStarting(true);
    onGiveUp();
    try {
      const { id } = await startOfflineGame(settings);
      navigate(`/g/${id}`, { replace: true });
    } catch {
      toast(t.offlineMissing);
      onRetry();
    }
  }

  const levelLowered = settings.seats.some((seat) => seat === "bot:hard" || seat === "bot:expert");
  return (
    <div class="no-deal stack">
      <p role="alert">{message}</p>
      <p class="hint">
        {t.offlineOffer} {levelLowered && t.offlineLevel}
      </p>
      <Button kind="primary" icon={OFFLINE} disabled={starting} onClick={playOffline}>
        {t.playOffline}
      </Button>
      <div class="buttons">
        <Button onClick={() => back()}>{shared.back}</Button>
        {delay !== "slow" && <Button onClick={onRetry}>{shared.retry}</Button>}
      </div>
    </div>
  );
}
