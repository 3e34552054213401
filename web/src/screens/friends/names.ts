import type { Seat } from "../../domain/types";
import { seatName } from "../../ui/shownName";
import { t } from "./strings";

/** Wrapped in bidi isolates, so that a right-to-left name can't reorder its sentence. */
export const isolatedName = (seat: Seat, seats: Seat[]): string =>
  seat.kind === "human" ? `\u2068${seatName(seat, seats)}\u2069` : t.computer;

export const initialOf = (name: string): string =>
  name.match(/[\p{L}\p{N}\p{So}]\p{M}*/u)?.[0] ?? "?";
