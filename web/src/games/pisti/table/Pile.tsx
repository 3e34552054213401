import type { PistiTable } from "../../../domain/types";
import type { Scene } from "../../../table/scene";
import { Card } from "../../../ui/cards/Card";
import { points } from "../rules/laws";
import { t } from "../strings";
import "./applause.css";

/** Deeper cards are covered anyway. */
const DRAWN = 7;

/** Each card lands a little askew, by the golden angle, so that no two line up. */
const lie = (depth: number) => ({
  "--x": depth && Math.cos(depth * 2.4) * 0.15,
  "--y": depth && Math.sin(depth * 2.4) * 0.07,
  "--turn": `${Math.round(Math.cos(depth * 2.4 + 1.9) * 13)}deg`,
});

export function Pile({
  scene: { words, event, pending },
  table,
}: {
  scene: Scene;
  table: PistiTable;
}) {
  const cards = [...Array<null>(table.face_down).fill(null), ...table.pile];
  const top = cards.at(-1);
  const latest = pending ? "latest unconfirmed" : "latest";
  const worth = points(table.pile);
  return (
    <section class="middle" aria-label={t.pile}>
      <div class="tray">
        <span data-landing="" style={{ width: "var(--card-w)" }} />
        {cards.map((card, depth) => {
          const name = card ?? `down-${depth}`;
          return (
            depth >= cards.length - DRAWN && (
              <span key={name} data-card={name} class={card === top ? latest : ""}>
                <span class="askew" style={lie(depth)}>
                  <Card card={card} label={card && card === top ? words.card(card) : undefined} />
                </span>
              </span>
            )
          );
        })}
        {event?.type === "pile_taken" && event.bonus > 0 && (
          <p key={event.seq} class="applause" aria-hidden="true">
            <b>
              Pişti! <small>+{event.bonus}</small>
            </b>
          </p>
        )}
        <p class="size">
          {cards.length ? t.cards(cards.length) : t.emptyPile}
          {worth > 0 && <b> · {t.points(worth)}</b>}
        </p>
      </div>
    </section>
  );
}
