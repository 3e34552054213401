import { setPrefs, usePrefs } from "../../lib/prefs";
import { Switch } from "../../ui/Switch";
import { t } from "./strings";

/** The remembered choice to carry every game against the computer. */
export function CarrySwitch({ stalled }: { stalled?: boolean }) {
  return (
    <Switch
      label={t.carry}
      hint={stalled ? t.carryLater : t.carryHint}
      checked={!!usePrefs().carry}
      onChange={(carry) => setPrefs({ carry })}
    />
  );
}
