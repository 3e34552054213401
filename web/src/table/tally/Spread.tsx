import { Card } from "../../cards/Card";
import { points } from "../../rules/piles/laws";
import type { Colour } from "../../rules/types";
import { t } from "../strings";
import type { Words } from "../words";
import "./tally.css";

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
