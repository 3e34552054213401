import "../../ui/page.css";
import { useEffect, useState } from "preact/hooks";
import { gamePath } from "../../api/paths";
import type { View } from "../../domain/types";
import { request } from "../../sync/request";
import { Button } from "../../ui/Button";
import { Qr } from "../../ui/Qr";
import { Sheet } from "../../ui/Sheet";
import { t as shell } from "../../ui/strings";
import { toast, toastProblem } from "../../ui/toast";
import { useTask } from "../../ui/useTask";
import { LinkButtons, LinkText } from "./Link";
import { t } from "./strings";

/** Opening this makes the player's key to the game, if they have none yet. */
export default function WatchSheet({ view, open }: { view: View; open: (sheet: null) => void }) {
  const [key, setKey] = useState<string>();
  const close = () => open(null);
  const ask = (method: string) =>
    request<{ key: string }>(method, gamePath(view.id, "/share"), { enrols: false });
  useEffect(() => {
    ask("PUT").then(
      (made) => setKey(made.key),
      (problem) => toastProblem(problem).then(close),
    );
  }, []);
  const takeBack = useTask(async () => {
    await ask("DELETE");
    toast(t.takenBack);
    close();
  });

  const url = `${location.origin}/g/${view.id}?key=${key}`;
  return (
    <Sheet title={t.watchTitle} onClose={close}>
      <p class="hint">{key ? t.watchHint : shell.loading}</p>
      {key && (
        <>
          <Qr text={url} label={t.qr} />
          <LinkText url={url} />
          <LinkButtons url={url} text={t.watchText(shell.games[view.game])} />
          <Button kind="danger" onClick={takeBack}>
            {t.takeBack}
          </Button>
        </>
      )}
    </Sheet>
  );
}
