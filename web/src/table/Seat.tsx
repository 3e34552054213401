import { Card } from "../cards/Card";
import { Slip } from "../cards/Slip";
import { initial } from "../i18n/format";
import { t as shell } from "../shell/strings";
import type { Scene } from "./scene";
import { sideOf } from "./seating";
import { t } from "./strings";
import "./seat.css";

const GLASS = (
  <svg viewBox="0 0 24 24" aria-hidden="true">
    <path
      d="M7.5 6h9c-.6 2.5-1.8 3.5-1.8 5s1.8 3 1.8 5-2 3.5-4.5 3.5S7.5 18 7.5 16s1.8-3.5 1.8-5S8.1 8.5 7.5 6"
      fill="#f08a3c"
    />
    <path
      d="M6.5 2.5c.5 5 2.8 6 2.8 8.5 0 1.5-1.8 3-1.8 5s2 3.5 4.5 3.5 4.5-1.5 4.5-3.5-1.8-3.5-1.8-5c0-2.5 2.3-3.5 2.8-8.5M3 19q9 6 18 0"
      fill="none"
      stroke="#fff"
      stroke-width="1.2"
      stroke-linecap="round"
    />
  </svg>
);

/** A name plate. The computer's emblem is a glass of tea. */
export function Plate({ scene: { shown, words, badge }, seat }: { scene: Scene; seat: number }) {
  const { table, seats, turn } = shown;
  const sitter = seats[seat];
  const colour = table?.game === "piles" ? table.colours?.[seat % 2] : undefined;
  const skips = table?.game === "piles" ? table.skips[seat] : 0;
  const detail = skips ? t.skips(skips) : sitter.kind === "bot" && shell.levels[sitter.level];
  const name = words.seat(seat);
  return (
    <div class="plate" aria-current={turn === seat && !!table?.hands[seat]}>
      <span class={`emblem ${colour ?? ""}`} aria-hidden="true">
        {sitter.kind === "bot" ? GLASS : initial((sitter.kind === "human" && sitter.name) || name)}
      </span>
      <span class="side">
        <b dir="auto">{name}</b> <small>{detail}</small>
        <span class="sr-only">
          {" "}
          {colour && `${t.colours[colour]}, `}
          {t.cards(table?.hands[seat] ?? 0)}
        </span>
      </span>
      {badge && <span class="seat-badge">{badge(seat)}</span>}
    </div>
  );
}

/** Everyone but the seat at the bottom, each with their cards. */
export function Seats({ scene }: { scene: Scene }) {
  const { shown, hands, words, event } = scene;
  return shown.seats.map((_, seat) => {
    const side = sideOf(seat, shown);
    const held = shown.table?.hands[seat] ?? 0;
    const open = hands?.[seat];
    if (side === "bottom") return null;
    return (
      <div key={seat} class={`seat ${side}`} data-seat={seat}>
        <Plate scene={scene} seat={seat} />
        <div class={hands ? "open-hand" : "fan"}>
          {open?.map((card) => <Slip key={card} card={card} label={words.card(card)} />) ??
            [...Array(held).keys()].map((at) => (
              <span key={at} data-card={`${seat}-${at}`}>
                <span style={{ "--at": (at - (held - 1) / 2) / Math.max(held, 4) }}>
                  <Card />
                </span>
              </span>
            ))}
        </div>
        {event?.type === "turn_skipped" && event.seat === seat && (
          <span class="call" aria-hidden="true">
            {t.skip}
          </span>
        )}
      </div>
    );
  });
}
