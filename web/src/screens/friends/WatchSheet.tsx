import "../../ui/page.css";
import { useEffect, useState } from "preact/hooks";
import { gamePath } from "../../api/paths";
import type { Schemas } from "../../api/shapes";
import type { View } from "../../domain/types";
import { gameOf } from "../../games/registry";
import { request } from "../../sync/request";
import { Button } from "../../ui/Button";
import { Qr } from "../../ui/Qr";
import { Sheet } from "../../ui/Sheet";
import { t as shared } from "../../ui/strings";
import { toast, toastProblem } from "../../ui/toast";
import { useTask } from "../../ui/useTask";
import { LinkButtons, LinkText } from "./Link";
import { t } from "./strings";

/** Opening this creates the player's share key for the game, if there is none yet. */
export default function WatchSheet({ view, open }: { view: View; open: (sheet: null) => void }) {
  const [{ key, others }, setShare] = useState<Partial<Schemas["Share"]>>({});
  const close = () => open(null);
  const requestShare = (method: string) =>
    request<Schemas["Share"]>(method, gamePath(view.id, "/share"), { enrols: false });
  useEffect(() => {
    requestShare("PUT").then(setShare, (problem) => toastProblem(problem).then(close));
  }, []);
  const revoke = useTask(async () => {
    await requestShare("DELETE");
    toast(t.revoked);
    close();
  });

  const url = `${location.origin}/g/${view.id}?key=${key}`;
  return (
    <Sheet title={t.watchTitle} onClose={close}>
      <p class="hint">{key ? t.watchHint : shared.loading}</p>
      {key && (
        <>
          <Qr text={url} label={t.qr} />
          <LinkText url={url} />
          <LinkButtons url={url} text={t.watchText(gameOf(view.game).title)} />
          {!!others && <p class="hint">{t.sharedByOthers}</p>}
          <Button kind="danger" onClick={revoke}>
            {others ? t.revokeAll : t.revoke}
          </Button>
        </>
      )}
    </Sheet>
  );
}
