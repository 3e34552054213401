import { useState } from "preact/hooks";
import { DOWNLOAD, SHIELD } from "../shell/icons";
import { Row } from "../shell/Row";
import { Sheet } from "../shell/Sheet";
import { toast } from "../shell/toast";
import { saveEverything } from "./files/everything";
import { FOLDER } from "./icons";
import { t } from "./strings";

export function Tools({ onClose }: { onClose: () => void }) {
  const [saving, setSaving] = useState(false);
  async function saveAll(): Promise<void> {
    if (saving) return;
    setSaving(true);
    toast(t.saved[await saveEverything()]);
    setSaving(false);
  }
  return (
    <Sheet title={t.tools} onClose={onClose}>
      <div class="rows">
        <Row
          icon={DOWNLOAD}
          title={t.saveAll}
          hint={saving ? t.saving : t.saveAllHint}
          onClick={saveAll}
        />
        <Row icon={FOLDER} title={t.open} hint={t.openHint} href="/open" />
        <Row icon={SHIELD} title={t.fair} hint={t.fairHint} href="/fair" />
      </div>
    </Sheet>
  );
}
