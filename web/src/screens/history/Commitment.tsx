import "./check/check.css";
import { useEffect, useState } from "preact/hooks";
import type { View } from "../../domain/types";
import { type Witness, witness } from "../../sync/savedGames";
import { Facts } from "./check/Facts";
import { t } from "./check/strings";

/** For the game's menu: the commitment and cut, which a player can compare with the record later. */
export function Commitment({ view }: { view: View }) {
  const [saved, setSaved] = useState<Witness | null>(null);
  useEffect(() => void witness(view.id).then(setSaved), [view.id]);
  return (
    <details class="numbers">
      <summary>{t.commitmentTitle}</summary>
      <Facts
        rows={[
          [t.commitment, saved?.commitment ?? view.commitment],
          [t.yourCut, saved?.cutTaken && saved.cut],
        ]}
      />
      <p class="hint">
        {view.preset ? t.commitmentUncut : t.commitmentHint} <a href="/fair">{t.whatItProves}</a>
      </p>
    </details>
  );
}
