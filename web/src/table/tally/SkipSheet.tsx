import { Slip } from "../../cards/Slip";
import { number } from "../../i18n/format";
import { colour } from "../../rules/cards";
import { points } from "../../rules/piles/laws";
import type { PilesTable, View } from "../../rules/types";
import { Button } from "../../shell/Button";
import { Sheet } from "../../shell/Sheet";
import { t as shell } from "../../shell/strings";
import { useWords } from "../words";
import { Spread } from "./Spread";
import { t } from "./strings";

interface Props {
  view: View;
  table: PilesTable;
  onSkip: () => void;
  onClose: () => void;
}

/** Says what a skip costs, and what it may earn, before it is made. */
export default function SkipSheet({ view, table, onSkip, onClose }: Props) {
  const words = useWords(view);
  const { hand } = view;
  const team = table.colours?.[(view.you ?? 0) % 2];
  const scoring = hand.filter((card) => colour(card) !== team).length;
  const average = team
    ? number(points(hand, team) / hand.length, { maximumFractionDigits: 1 })
    : "";
  return (
    <Sheet title={t.skipTitle} onClose={onClose} class="skipping">
      <p>
        <b>{t.skipCost}</b>{" "}
        {team
          ? scoring
            ? t.skipScores(scoring, hand.length, average)
            : t.skipNothing
          : t.skipUnclaimed}
      </p>
      <Spread cards={hand} team={team} words={words} />
      {table.forfeits.length > 0 && (
        <p class="slips">
          <span class="hint">{t.lostSoFar}</span>
          {table.forfeits.map((card) => (
            <Slip key={card} card={card} label={words.card(card)} />
          ))}
        </p>
      )}
      <div class="buttons">
        <Button onClick={onClose}>{shell.cancel}</Button>
        <Button kind="primary" onClick={onSkip}>
          {t.skip}
        </Button>
      </div>
    </Sheet>
  );
}
