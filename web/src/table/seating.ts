import type { View } from "../domain/types";

export type Side = "bottom" | "right" | "top" | "left";

/** You sit at the bottom, and play passes to the right, as it does in Turkey. */
export function sideOf(seat: number, { you, seats }: View): Side {
  const sides: Side[] = seats.length === 2 ? ["bottom", "top"] : ["bottom", "right", "top", "left"];
  return sides[(seat - (you ?? 0) + seats.length) % seats.length];
}

/** The two teams, yours first. */
export const teamsOf = ({ you }: View): number[] => ((you ?? 0) % 2 ? [1, 0] : [0, 1]);
