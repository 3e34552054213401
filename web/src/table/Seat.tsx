import { initial } from "../lib/i18n/initial";
import { Card } from "../ui/cards/Card";
import { CardCorner } from "../ui/cards/CardCorner";
import { shownName } from "../ui/shownName";
import { t as shared } from "../ui/strings";
import { tableOf } from "./definition";
import { LazyRegulars } from "./LazyRegulars";
import type { Scene } from "./scene";
import { sideOf } from "./seating";
import { t } from "./strings";
import "./seat.css";
import "./sides.css";

const GLASS = (
  <svg viewBox="0 0 24 24" aria-hidden="true">
    <path
      d="M7.5 8h9c-.5 2.5-1.7 3-1.7 5s1.4 2.5 1.4 4-1.7 3-4.2 3-4.2-1.5-4.2-3 1.4-2 1.4-4S8 10.5 7.5 8"
      fill="#ffab4a"
    />
    <path
      d="M7 6h10l-.5 2.5h-9M3 19.5h18q-2 2.5-9 2.5t-9-2.5M10 5c-2-2 1-2 0-5 2.5 2.5 0 3 0 5m4 0c-2-2 1-2 0-5 2.5 2.5 0 3 0 5"
      fill="#fff"
    />
  </svg>
);

/** A name plate. The computer's emblem is a glass of tea, until its regular has been fetched. */
export function Plate({ scene: { shown, words, badge }, seat }: { scene: Scene; seat: number }) {
  const { table, seats, turn } = shown;
  const player = seats[seat];
  const { colour, detail: own } = (table && tableOf(table.game).plate?.(table, seat)) ?? {};
  const level = player.kind === "bot" && shared.levels[player.level];
  const { portrait, short } = words.character(seat) ?? {};
  const roomy = seats.length === 2;
  const detail = own || level;
  const name = (!roomy && short) || words.seat(seat);
  return (
    <div class={`plate ${level ? "bot" : ""}`} aria-current={turn === seat && !!table?.hands[seat]}>
      <span class={`emblem ${colour ?? ""}`} aria-hidden="true">
        {player.kind === "bot"
          ? (portrait ?? GLASS)
          : initial((player.kind === "human" && shownName(player.name)) || name)}
      </span>
      <span class="side">
        <b dir="auto">{name}</b> {level && !roomy && <small>{t.computer} </small>}
        <small>{portrait && roomy ? `${t.computer} · ${detail}` : detail}</small>
        <span class="sr-only">
          {" "}
          {own && level && `${level}, `}
          {colour && `${t.colours[colour]}, `}
          {t.cards(table?.hands[seat] ?? 0)}
        </span>
      </span>
      {badge && <span class="seat-badge">{badge(seat)}</span>}
    </div>
  );
}

/** Everyone but the seat at the bottom, each with their cards. */
export function Seats({ scene, skipLabel }: { scene: Scene; skipLabel?: string }) {
  const { shown, hands, words, event } = scene;
  const others = shown.seats.map((_, seat) => {
    const side = sideOf(seat, shown);
    const held = shown.table?.hands[seat] ?? 0;
    const open = hands?.[seat];
    if (side === "bottom") return null;
    return (
      <div key={seat} class={`seat ${side}`} data-seat={seat}>
        <Plate scene={scene} seat={seat} />
        <div class={hands ? "open-hand" : "fan"}>
          {open?.map((card) => <CardCorner key={card} card={card} label={words.card(card)} />) ??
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
            {skipLabel}
          </span>
        )}
      </div>
    );
  });
  return (
    <>
      {others}
      <LazyRegulars scene={scene} />
    </>
  );
}
