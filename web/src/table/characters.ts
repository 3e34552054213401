import type { VNode } from "preact";
import type { View } from "../domain/types";
import { observable } from "../lib/observable";

/** How a seat is shown at a table of regulars. Only the computer's seats have a portrait. */
export type Shown = { name: string; short: string; portrait?: VNode };

/** Set once the regulars have been fetched. Until then the computer has no name. */
export const characters = observable<((view: View, seat: number) => Shown | undefined) | null>(
  null,
);
