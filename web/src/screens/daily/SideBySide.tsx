import "./side-by-side.css";
import { RANKS, SUITS } from "../../domain/cards";
import { t as table } from "../../table/strings";
import { CardCorner } from "../../ui/cards/CardCorner";
import { t } from "./strings";
import type { Turn } from "./turns";
import type { Side } from "./useComparison";

interface SideBySideProps {
  yours: Side;
  theirs: Side;
  differs: number;
  theirReplay: string;
}

/** Both games turn by turn, with the score after each. Every move opens its replay there. */
export function SideBySide({ yours, theirs, differs, theirReplay }: SideBySideProps) {
  const length = Math.max(yours.turns.length, theirs.turns.length);
  if (!length) return null;
  return (
    <section class="panel side-by-side">
      <div>
        <h2>{t.turnByTurn}</h2>
        <p class="hint">
          {t.turnsHint} {yours.turns.some((it) => it.covers) && t.coversHint}
        </p>
      </div>
      <table>
        <thead>
          <tr>
            <th scope="col">{t.you}</th>
            <th scope="col">
              <span class="sr-only">{t.move}</span>
            </th>
            <th scope="col">
              <bdi>{theirs.name}</bdi>
            </th>
          </tr>
        </thead>
        <tbody>
          {Array.from({ length }, (_, at) => (
            <tr key={at} class={at === differs ? "differs" : ""}>
              <Move turns={yours.turns} at={at} replay={`/g/${yours.record.id}/replay`} />
              <th scope="row">
                <span>{at + 1}</span>
                {at === differs && <span class="sr-only"> {t.firstDifference}</span>}
              </th>
              <Move turns={theirs.turns} at={at} replay={theirReplay} />
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

const named = (card: string) => table.card(RANKS.indexOf(card[0]), SUITS.indexOf(card[1]));

function Move({ turns, at, replay }: { turns: Turn[]; at: number; replay: string }) {
  if (!turns[at]) return <td />;
  const { seq, card, covers, skipped, scores } = turns[at];
  const before = turns[at - 1]?.scores ?? [0, 0];
  const swing = scores[0] - before[0] - (scores[1] - before[1]);
  return (
    <td>
      <a href={`${replay}/${seq}`}>
        <CardCorner card={card} label={named(card)} />
        <small>
          {skipped && t.skipped}
          {covers && <CardCorner card={covers} label={t.covering(named(covers))} />}
        </small>
        <span class={swing > 0 ? "ahead" : swing < 0 ? "behind" : ""}>{scores.join("–")}</span>
      </a>
    </td>
  );
}
