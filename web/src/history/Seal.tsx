import "./check/check.css";
import { useEffect, useState } from "preact/hooks";
import type { View } from "../rules/types";
import { type Witness, witness } from "../sync/kept";
import { Facts } from "./check/Facts";
import { t } from "./check/strings";

/** For the game's menu: what a doubter can note down now, to compare with the record later. */
export default function Seal({ view }: { view: View }) {
  const [kept, setKept] = useState<Witness | null>(null);
  useEffect(() => void witness(view.id).then(setKept), [view.id]);
  return (
    <details class="numbers">
      <summary>{t.sealed}</summary>
      <Facts
        rows={[
          [t.commitment, kept?.commitment ?? view.commitment],
          [t.yourCut, kept?.cutTaken && kept.cut],
        ]}
      />
      <p class="hint">
        {t.sealedHint} <a href="/fair">{t.whatItProves}</a>
      </p>
    </details>
  );
}
