import { colour } from "../../../domain/cards";
import type { PilesTable, View } from "../../../domain/types";
import { number } from "../../../lib/i18n/format";
import { useWords } from "../../../table/words";
import { Button } from "../../../ui/Button";
import { CardCorner } from "../../../ui/cards/CardCorner";
import { Sheet } from "../../../ui/Sheet";
import { t as shell } from "../../../ui/strings";
import { points } from "../rules/laws";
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
            <CardCorner key={card} card={card} label={words.card(card)} />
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
