import { useState } from "preact/hooks";
import { DOWNLOAD, SHIELD } from "../shell/icons";
import { Row } from "../shell/Row";
import { Sheet } from "../shell/Sheet";
import { useTask } from "../shell/task";
import { toast } from "../shell/toast";
import { downloadAll } from "../sync/devices";
import { FOLDER } from "./icons";
import { t } from "./strings";

export function Tools({ onClose }: { onClose: () => void }) {
  const [saving, setSaving] = useState(false);
  const saveAll = useTask(async () => {
    setSaving(true);
    const { games, fromDevice } = await downloadAll().finally(() => setSaving(false));
    toast(fromDevice ? t.savedFromDevice : t.saved(games));
  });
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
