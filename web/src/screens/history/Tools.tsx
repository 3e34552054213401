import { useState } from "preact/hooks";
import { downloadAll } from "../../sync/devices";
import { DOWNLOAD, SHIELD } from "../../ui/icons";
import { Row } from "../../ui/Row";
import { Sheet } from "../../ui/Sheet";
import { toast } from "../../ui/toast";
import { useTask } from "../../ui/useTask";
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
