import { RANKS } from "../../../domain/cards";
import type { PistiTable } from "../../../domain/types";
import { usePrefs } from "../../../lib/prefs";
import type { Scene } from "../../../table/scene";
import { Card } from "../../../ui/cards/Card";
import { CardCorner } from "../../../ui/cards/CardCorner";
import { t } from "../strings";
import { ranksSeen } from "./ranksSeen";

/** What a player at a real table could count or remember. */
export function Aids({ scene: { words }, table }: { scene: Scene; table: PistiTable }) {
  const { counter } = usePrefs();
  const take = table.last_take;
  const corners = (cards: string[]) =>
    cards.map((card) => <CardCorner key={card} card={card} label={words.card(card)} />);
  const seen = ranksSeen(table);
  return (
    <>
      <div class="aids">
        <p class="stock">
          <span data-stock class={table.stock ? "" : "spent"}>
            <Card />
          </span>
          <span class="side">
            <small>{t.stock}</small> <b>{table.stock}</b>
          </span>
        </p>
        {take && (
          <p class="last-take">
            {corners(take.cards.slice(-2))}
            <span class="side">
              <small>{t.lastTake}</small> <b dir="auto">{words.seat(take.seat)}</b>
            </span>
          </p>
        )}
        {table.face_down_taken.length > 0 && (
          <p class="face-down">
            {corners(table.face_down_taken)}
            <small>{t.faceDown}</small>
          </p>
        )}
      </div>
      {counter && (
        <ul class="counter" aria-label={t.ranksSeen}>
          {[...RANKS].map((rank, at) => (
            <li key={rank} data-gone={seen[at]}>
              <span aria-hidden="true">{rank === "T" ? 10 : rank}</span>
              <span class="sr-only">{t.ranks[at]}:</span> <b>{seen[at]}</b>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
