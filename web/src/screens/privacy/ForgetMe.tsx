import "./privacy.css";
import { useState } from "preact/hooks";
import { downloadAll } from "../../sync/devices";
import { Button } from "../../ui/Button";
import { DOWNLOAD } from "../../ui/icons";
import { Row } from "../../ui/Row";
import { useTask } from "../../ui/useTask";
import { Confirm } from "../devices/Confirm";
import { forgetMe } from "../devices/leave";
import { t } from "./strings";

const BIN = "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5";
const LOCK = "M5 11h14v9H5zM8 11V8a4 4 0 018 0v3";

export const PrivacyRow = () => <Row icon={LOCK} href="/privacy" title={t.title} hint={t.hint} />;

/** A row for a list of class `rows`. */
export function ForgetMe() {
  const [asking, setAsking] = useState(false);
  const download = useTask(downloadAll);
  return (
    <div class="forget-me">
      <Row icon={BIN} title={t.forget} hint={t.forgetHint} onClick={() => setAsking(true)} />
      {asking && (
        <Confirm
          title={t.ask}
          action={t.erase}
          onConfirm={forgetMe}
          onClose={() => setAsking(false)}
        >
          <Points lines={t.effects} />
          <p>
            <b>{t.final}</b>
          </p>
          <Button icon={DOWNLOAD} onClick={download}>
            {t.download}
          </Button>
        </Confirm>
      )}
    </div>
  );
}

export function Points({ lines }: { lines: string[] }) {
  return (
    <ul class="privacy-points">
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}
