import "./seating.css";
import type { ComponentChildren } from "preact";
import type { Seat } from "../../domain/types";
import { Card } from "../../ui/cards/Card";
import { Icon } from "../../ui/Icon";
import { seatName, shownName } from "../../ui/shownName";
import { t as shared } from "../../ui/strings";
import { PERSON, PLUS, TEA } from "./icons";
import { initialOf } from "./names";
import { t } from "./strings";

/** How one seat is drawn. With `onTap` it is a button. */
export interface Place {
  seat: Seat | { kind: "friend" };
  /** Such as host, partner or opponent. */
  role: string;
  /** What a tap does, or what the seat is waiting for. */
  note?: string;
  connected?: boolean;
  onTap?: () => void;
}

interface SeatingProps {
  places: Place[];
  /** The seat at the bottom. */
  from: number;
  children?: ComponentChildren;
}

export const roleForPlayer = (seat: number, you: number): string =>
  seat === you ? t.you : (seat - you) % 2 ? t.opponent : t.partner;

export const roleForGuest = (seat: number, host: number): string =>
  seat === host ? t.host : (seat - host) % 2 ? t.hostsOpponent : t.hostsPartner;

/** A table from above, before the deal. Seats are placed as they will be in the game. */
export function Seating({ places, from, children }: SeatingProps) {
  const sides = places.length === 2 ? ["bottom", "top"] : ["bottom", "right", "top", "left"];
  const seats = places.map((it) => it.seat);
  return (
    <section class="seating felt" aria-label={t.seats}>
      <div class={`round-table of-${places.length}`}>
        <div class="deck">
          <Card />
          <Card />
          <Card />
        </div>
        {sides.map((side, turn) => {
          const at = (from + turn) % places.length;
          return <SeatView key={at} side={side} at={at} seats={seats} {...places[at]} />;
        })}
      </div>
      {children}
    </section>
  );
}

function SeatView({ seat, role, note, connected, onTap, side, at, seats }: Place & SeatPosition) {
  const Tag = onTap ? "button" : "div";
  const [avatar, name] = avatarAndName(seat, seats);
  return (
    <Tag
      class={`chair at-${side} is-${seat.kind}`}
      type={onTap && "button"}
      onClick={onTap}
      data-chair={at}
    >
      <span key={seat.kind} class="avatar" aria-hidden="true" data-connected={connected}>
        {avatar}
      </span>
      <span class="who">
        <b dir="auto">{name}</b>{" "}
        <small>
          {role !== name && role}
          {seat.kind === "bot" && ` · ${shared.levels[seat.level]}`}
        </small>{" "}
        {note && <em>{note}</em>}
        {connected !== undefined && <span class="sr-only">{connected ? t.here : t.away}</span>}
      </span>
    </Tag>
  );
}

type SeatPosition = { side: string; at: number; seats: object[] };

function avatarAndName(seat: Place["seat"], seats: object[]): [ComponentChildren, string] {
  if (seat.kind === "human") {
    const name = shownName(seat.name);
    return name ? [initialOf(name), seatName(seat, seats)] : [<Icon key="" d={PERSON} />, t.you];
  }
  const [icon, name] = {
    friend: [PERSON, t.friend],
    bot: [TEA, t.computer],
    open: [PLUS, t.openSeat],
  }[seat.kind];
  return [<Icon key={icon} d={icon} />, name];
}
