import { useEffect, useState } from "preact/hooks";
import { steadyNow } from "../../lib/clock";
import { minutesAndSeconds } from "../../lib/i18n/duration";
import { makeLinkCode } from "../../sync/devices";
import { refresh } from "../../sync/games";
import { Button } from "../../ui/Button";
import { PHONE } from "../../ui/icons";
import { Qr } from "../../ui/Qr";
import { Sheet } from "../../ui/Sheet";
import { toast } from "../../ui/toast";
import { useTask } from "../../ui/useTask";
import { Secret } from "./Secret";
import { type Device, loadDevices } from "./signedIn";
import { t } from "./strings";

interface Link {
  code: string;
  expiresAt: number;
  /** The devices as they were before the code was shown. */
  before: Device[];
}

const POLL_EVERY = 2000;

export function ShowCode() {
  const [link, setLink] = useState<Link>();
  const createCode = useTask(async () => {
    const { code, expires_in } = await makeLinkCode();
    setLink({ code, expiresAt: steadyNow() + expires_in * 1000, before: await loadDevices() });
  });
  function close() {
    setLink(undefined);
    refresh();
  }
  return (
    <section class="panel">
      <h2>{t.linkOther}</h2>
      <p class="hint">{t.linkOtherText}</p>
      <Button kind="primary" icon={PHONE} onClick={createCode}>
        {t.showCode}
      </Button>
      {link && (
        <Sheet title={t.linkOther} onClose={close}>
          <Code key={link.code} {...link} onRenew={createCode} onUsed={close} />
        </Sheet>
      )}
    </section>
  );
}

type CodeProps = Link & { onRenew: () => void; onUsed: () => void };

function Code({ code, expiresAt, before, onRenew, onUsed }: CodeProps) {
  const [now, setNow] = useState(steadyNow);
  useEffect(() => {
    const timer = setInterval(() => setNow(steadyNow()), 1000);
    return () => clearInterval(timer);
  }, []);
  const left = Math.floor((expiresAt - now) / 1000);
  const expired = left <= 0;
  useEffect(() => {
    const isNew = (device: Device) => !before.some((it) => it.linked_at === device.linked_at);
    async function check() {
      if (!(await loadDevices()).some(isNew)) return;
      toast(t.otherLinked);
      onUsed();
    }
    const timer = expired ? undefined : setInterval(() => check().catch(() => {}), POLL_EVERY);
    return () => clearInterval(timer);
  }, [expired]);
  if (expired)
    return (
      <>
        <p role="alert">{t.expired}</p>
        <Button kind="primary" onClick={onRenew}>
          {t.newCode}
        </Button>
      </>
    );
  return (
    <>
      <p class="hint">{t.scan}</p>
      <div class="qr-place">
        {/* A URL fragment is not sent, so the code stays out of server logs. */}
        <Qr text={`${location.origin}/devices#${code}`} label={t.qr} />
      </div>
      <Secret code={`${code.slice(0, 4)}-${code.slice(4)}`} />
      <p class="hint" role="timer">
        {t.worksFor(minutesAndSeconds(left))}
      </p>
    </>
  );
}
