import type { Colour } from "../../../domain/types";
import type { Words } from "../../../table/words";
import { Card } from "../../../ui/cards/Card";
import { points } from "../rules/laws";
import { t } from "../strings";
import "../../../table/sheets/sheets.css";

/** Cards laid side by side, each with what it would score for the team of one colour. */
export function Spread({ cards, team, words }: { cards: string[]; team?: Colour; words: Words }) {
  return (
    <ul class="spread">
      {cards.map((card) => {
        const worth = team ? points([card], team) : 0;
        return (
          <li key={card}>
            <Card card={card} label={words.card(card)} />
            {team && <small class={worth ? "earns" : ""}>{t.points(worth)}</small>}
          </li>
        );
      })}
    </ul>
  );
}
