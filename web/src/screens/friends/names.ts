import type { Seat } from "../../domain/types";
import { t } from "./strings";

/** For a sentence, which a name written from right to left must not reorder. */
export const nameIn = (seat: Seat): string =>
  seat.kind === "human" ? `\u2068${seat.name}\u2069` : t.computer;

export const initialOf = (name: string): string =>
  name.match(/[\p{L}\p{N}\p{So}]\p{M}*/u)?.[0] ?? "?";
