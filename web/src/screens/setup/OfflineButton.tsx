import { useState } from "preact/hooks";
import type { Problem } from "../../api/problem";
import type { GameSettings } from "../../api/types";
import { startOfflineGame } from "../../sync/games";
import { Button } from "../../ui/Button";
import { OFFLINE } from "../../ui/icons";
import { toast } from "../../ui/toast";
import { t } from "./strings";

interface Props {
  settings: GameSettings;
  label: string;
  /** Set if it is known already that this device can't run the search. */
  noSearch?: boolean;
  onStarting?: () => void;
  onStarted: (id: string) => void;
  onFailed?: () => void;
}

/** Deals a game on this device. If its level can't run here, it says so and offers Medium. */
export function OfflineButton({
  settings,
  label,
  noSearch,
  onStarting,
  onStarted,
  onFailed,
}: Props) {
  const [starting, setStarting] = useState(false);
  const [failedSearch, setFailedSearch] = useState(false);
  const lowered = noSearch || failedSearch;

  async function start() {
    setStarting(true);
    onStarting?.();
    const seats = settings.seats.map((seat) => (lowered && seat !== "me" ? "bot:medium" : seat));
    try {
      onStarted((await startOfflineGame({ ...settings, seats })).id);
    } catch (error) {
      setStarting(false);
      if ((error as Problem).code === "no_search") return setFailedSearch(true);
      toast(t.offlineMissing);
      onFailed?.();
    }
  }

  return (
    <>
      {failedSearch && <p role="alert">{t.noSearch}</p>}
      <Button kind="primary" icon={OFFLINE} disabled={starting} onClick={start}>
        {lowered ? t.playMedium : label}
      </Button>
    </>
  );
}
