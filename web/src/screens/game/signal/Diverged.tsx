import { useEffect, useState } from "preact/hooks";
import { useObservable } from "../../../lib/useObservable";
import { change, read } from "../../../sync/db";
import type { SavedGame } from "../../../sync/dbSchema";
import { markDivergence } from "../../../sync/divergences";
import { divergenceShown, unreadDivergences } from "../../../sync/status";
import { Button } from "../../../ui/Button";
import { DOWNLOAD } from "../../../ui/icons";
import { Sheet } from "../../../ui/Sheet";
import { save } from "../../history/save";
import { t } from "./strings";

/** Says, until it has been read, that the server's game has replaced the one carried here. */
export function Diverged({ id }: { id: string }) {
  const [saved, setSaved] = useState<SavedGame>();
  const latest = useObservable(unreadDivergences);
  useEffect(() => void read("games", id).then(setSaved), [id, latest]);
  const divergence = saved?.divergence;
  const unread = !!divergence && !divergence.acknowledged;
  useEffect(() => {
    divergenceShown.set(unread);
    return () => divergenceShown.set(false);
  }, [unread]);
  if (!unread) return null;

  const { cause, seq, entries } = divergence;
  function acknowledge() {
    if (!divergence) return;
    change(
      "games",
      id,
      (was) => was && { ...was, divergence: { ...divergence, acknowledged: true } },
    ).then(setSaved);
    markDivergence(id, false);
  }
  async function saveEvidence() {
    const server = (await read("games", id))?.events;
    save(`deste-${id}-evidence.json`, [
      JSON.stringify({ id, cause, seq, device: entries, server }),
    ]);
  }
  return (
    <Sheet title={t.diverged} class="diverged" onClose={acknowledge}>
      <p>{t.causes[cause]}</p>
      <p>{t.follows}</p>
      <div class="buttons">
        <Button icon={DOWNLOAD} onClick={saveEvidence}>
          {t.saveEvidence}
        </Button>
        <Button kind="primary" onClick={acknowledge}>
          {t.goOn}
        </Button>
      </div>
    </Sheet>
  );
}
