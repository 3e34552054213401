import { t } from "./strings";

/** What the server puts in place of an erased player's name. It is signed, so it has one language. */
export const FORMER_PLAYER = "a former player";

/** The server now replaces such a name, but older players and games may have one. */
const DRAWS_NOTHING = /^[\s\p{C}\p{M}\p{DI}\u2800\ufffc\u{13441}\u{13442}\u{1d159}]+$/u;

export function shownName(name: string): string {
  if (name === FORMER_PLAYER) return t.formerPlayer;
  return DRAWS_NOTHING.test(name) ? t.nameless : name;
}

type Named = { name: string; bot?: boolean };

/**
 * A declared bot's mark comes first, so that a long name can't push it out of sight. Given the
 * table's `seats`, people who share a name are numbered in seat order.
 */
export function seatName(seat: Named, seats: object[] = []): string {
  const alike = seats.filter((it) => (it as Named).name === seat.name);
  const number = alike.length > 1 ? ` (${alike.indexOf(seat) + 1})` : "";
  return (seat.bot ? "BOT " : "") + shownName(seat.name) + number;
}
