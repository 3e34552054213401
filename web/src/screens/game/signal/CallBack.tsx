import { useEffect, useState } from "preact/hooks";
import { gamePath } from "../../../api/paths";
import { retry } from "../../../api/retry";
import type { View } from "../../../domain/types";
import { loadLocal, saveLocal } from "../../../lib/localStorage";
import { request } from "../../../sync/request";
import { Button } from "../../../ui/Button";
import { t as shell } from "../../../ui/strings";
import { toast } from "../../../ui/toast";
import { t } from "./strings";

/** `calledIn` is the offline game that has said so, after which no other does. */
export const rememberStalled = (game?: string, calledIn?: string): void =>
  saveLocal("stalled", { game, calledIn });

/** In any offline game played while another is stalled, says when that one can go on. */
export function CallBack({ id }: { id: string }) {
  const [waiting, setWaiting] = useState<string>();
  useEffect(() => {
    const { game, calledIn = id } = loadLocal("stalled");
    if (calledIn !== id || typeof game !== "string") return;
    const stop = new AbortController();
    retry((signal) => request<View>("GET", gamePath(game, ""), { signal }), stop.signal).then(
      ({ result }) => {
        if (result) return rememberStalled();
        rememberStalled(game, id);
        setWaiting(game);
        if (document.querySelector("dialog[open]")) toast(t.backAgain);
      },
      () => {},
    );
    return () => stop.abort();
  }, [id]);
  function forget() {
    rememberStalled();
    setWaiting(undefined);
  }
  if (!waiting) return null;
  return (
    <div class="signal-offer call-back">
      <p role="alert">{t.backAgain}</p>
      <div class="buttons">
        <Button onClick={forget}>{shell.close}</Button>
        <Button kind="primary" href={`/g/${waiting}`} replace onClick={() => rememberStalled()}>
          {t.goBack}
        </Button>
      </div>
    </div>
  );
}
