import type { View } from "../../rules/types";
import { Button } from "../../shell/Button";
import { Sheet } from "../../shell/Sheet";
import { Breakdown } from "../Breakdown";
import { t } from "./strings";

/** The score between two deals of a match. */
export default function Interval({ view, onClose }: { view: View; onClose: () => void }) {
  return (
    <Sheet
      title={t.dealOver(view.table?.game === "pisti" ? view.table.deal : 1)}
      onClose={onClose}
      class="interval"
    >
      <Breakdown view={view} />
      <Button kind="primary" onClick={onClose}>
        {t.nextDeal}
      </Button>
    </Sheet>
  );
}
