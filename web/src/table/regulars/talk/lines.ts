import type { Regular } from "../../../domain/regulars";
import type { Occasion } from "./remarks";

/** Asım is only ever your partner, so he speaks of his own moves alone. */
export type Lines = Record<Regular, Record<Occasion, string[]>> & {
  asim: Partial<Record<Occasion, string[]>>;
};
