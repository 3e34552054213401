/** People who have stopped playing. */

import type { Result } from "./types";

type Absent = { away?: number[] };

/** The change to `away` that an event makes, if any. The field is left out when it is empty. */
export function awayAfter({ away = [] }: Absent, event: { type: string }, isMove: boolean): Absent {
  const { type, seat, engine } = event as { type: string; seat: number; engine?: string };
  if (type === "player_away") return { away: [...away, seat].sort() };
  const acts = isMove ? !engine : type === "player_returned" || type === "player_resigned";
  if (!acts || !away.includes(seat)) return {};
  return { away: away.length > 1 ? away.filter((other) => other !== seat) : undefined };
}

export const canClaim = ({ away = [] }: Absent, seat: number): boolean =>
  !away.includes(seat) && away.some((other) => other % 2 !== seat % 2);

/** Whether a loss would count for nothing for this seat, because it stayed and its partner left. */
export const isExcused = (
  { away = [], clock }: Absent & { clock?: number | null },
  seat: number,
  reason: Result["reason"],
): boolean =>
  (reason === "claimed" || !clock) && !away.includes(seat) && away.includes((seat + 2) % 4);
