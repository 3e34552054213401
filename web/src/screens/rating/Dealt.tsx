import { useEffect } from "preact/hooks";
import type { View } from "../../domain/types";
import { toast } from "../../ui/toast";
import { t } from "./strings";

/** Says whether a game counts, each time that its table is opened while it is in play. */
export default function Dealt({ view }: { view: View }) {
  useEffect(() => {
    toast(view.rated ? (view.clock ? t.dealt : t.dealtAlone) : t.repeat);
  }, [view.id]);
  return null;
}
