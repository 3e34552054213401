import type { View } from "../../domain/types";
import { t } from "./strings";

export function MenuNote({ view }: { view: View }) {
  return <>{view.clock ? t.dealt : t.aloneNote}</>;
}
