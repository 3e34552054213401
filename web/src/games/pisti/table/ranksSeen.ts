import { RANKS } from "../../../domain/cards";
import type { PistiTable } from "../../../domain/types";

/** How many cards of each rank you have seen. A buried Jack is seen again by the first taker. */
export function ranksSeen({ seen, face_down_taken }: PistiTable): number[] {
  const cards = [...new Set([...seen, ...face_down_taken])];
  return [...RANKS].map((rank) => cards.filter((card) => card[0] === rank).length);
}
