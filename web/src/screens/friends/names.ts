import type { Seat } from "../../domain/types";
import { isolate } from "../../lib/i18n/isolate";
import { seatName } from "../../ui/shownName";
import { t } from "./strings";

/** For use within a sentence. */
export const isolatedName = (seat: Seat, seats: Seat[]): string =>
  seat.kind === "human" ? isolate(seatName(seat, seats)) : t.computer;

export const initialOf = (name: string): string =>
  name.match(/[\p{L}\p{N}\p{So}]\p{M}*/u)?.[0] ?? "?";
