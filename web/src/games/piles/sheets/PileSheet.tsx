import { colour, other } from "../../../domain/cards";
import type { PilesTable, View } from "../../../domain/types";
import { useWords } from "../../../table/words";
import { Sheet } from "../../../ui/Sheet";
import { NEIGHBOURS, points, rank, tops } from "../rules/laws";
import { t as words } from "../strings";
import { placeOf } from "../words";
import { Spread } from "./Spread";
import { t } from "./strings";

interface Props {
  view: View;
  table: PilesTable;
  pile: number;
  onClose: () => void;
}

/** One pile of the castle, opened: its cards from the top down, its value and its points. */
export default function PileSheet({ view, table, pile, onClose }: Props) {
  const named = useWords(view);
  const showing = tops(table.castle);
  const [cards, top] = [table.castle[pile], showing[pile]];
  const holder = colour(top);
  const alike = NEIGHBOURS[pile].filter((near) => colour(showing[near]) === holder).length;
  const value = `${table.values[pile]}`.replace("-", "−");
  return (
    <Sheet title={t.pile(placeOf(pile))} onClose={onClose}>
      <Spread cards={[...cards].reverse()} team={holder} words={named} />
      <p>
        <b>{t.worth(words.points(points(cards, holder)), words.colours[holder])}</b>{" "}
        {t.worthIfTaken(words.points(points(cards, other(holder))), words.colours[other(holder)])}
      </p>
      <p>{t.value(named.rank(top), rank(top), alike, NEIGHBOURS[pile].length - alike, value)}</p>
      <p class="hint">{t.scoring}</p>
    </Sheet>
  );
}
