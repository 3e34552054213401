import type { View } from "../../domain/types";
import { Button } from "../../ui/Button";
import { Sheet } from "../../ui/Sheet";
import { Breakdown } from "../Breakdown";
import { t } from "./strings";

/** The score between two deals of a match. */
export default function DealScoreSheet({ view, onClose }: { view: View; onClose: () => void }) {
  return (
    <Sheet
      title={t.dealOver(view.table && "deal" in view.table ? view.table.deal : 1)}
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
