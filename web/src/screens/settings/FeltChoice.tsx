import "./felt-choice.css";
import { FELTS, setPrefs, usePrefs } from "../../lib/prefs";
import { Choice } from "../../ui/Choice";
import { t } from "./strings";

export function FeltChoice() {
  return (
    <Choice
      label={t.felt}
      options={FELTS.map((felt) => [felt, t.felts[felt]] as const)}
      picture={(felt) => <i class="felt swatch" data-felt={felt} />}
      value={usePrefs().felt}
      onChange={(felt) => setPrefs({ felt })}
    />
  );
}
