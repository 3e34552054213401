import { useState } from "preact/hooks";
import { makeRecoveryKey } from "../../sync/devices";
import { Button } from "../../ui/Button";
import { DOWNLOAD, KEY } from "../../ui/icons";
import { Sheet } from "../../ui/Sheet";
import { useTask } from "../../ui/useTask";
import { Confirm } from "./Confirm";
import { Secret } from "./Secret";
import { t } from "./strings";

function asFile(key: string): string {
  const text = t.keyFile(key, `${location.origin}/devices`);
  return `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`;
}

export function Recovery({ hasKey }: { hasKey: boolean }) {
  const [key, setKey] = useState<string>();
  const [confirming, setConfirming] = useState(false);
  const make = useTask(async () => {
    setKey(await makeRecoveryKey());
    setConfirming(false);
  });
  return (
    <section class="panel">
      <h2>{t.recovery}</h2>
      <p class="hint">{hasKey ? t.hasKey : t.recoveryText}</p>
      <Button icon={KEY} onClick={hasKey ? () => setConfirming(true) : make}>
        {hasKey ? t.replaceKey : t.makeKey}
      </Button>
      {confirming && (
        <Confirm
          title={t.replace}
          action={t.replaceKey}
          onConfirm={make}
          onClose={() => setConfirming(false)}
        >
          <p>{t.hasKey}</p>
        </Confirm>
      )}
      {key && (
        <Sheet title={t.recovery} onClose={() => setKey(undefined)}>
          <Secret code={key} />
          <p>{t.keepKey}</p>
          <Button kind="primary" icon={DOWNLOAD} href={asFile(key)} download="deste-key.txt">
            {t.save}
          </Button>
        </Sheet>
      )}
    </section>
  );
}
