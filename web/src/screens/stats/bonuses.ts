import type { GameSummary } from "../../api/types";
import type { PublicEvent } from "../../domain/types";

export type Bonuses = NonNullable<GameSummary["bonuses"]>;

/** As the server counts them: a seat can only give one to the seat that plays next. */
export function bonusesIn(events: PublicEvent[], you: number, seats: number): Bonuses {
  const madeBy = (seat: number) =>
    events.filter((event) => "bonus" in event && event.bonus && event.seat === seat).length;
  return { made: madeBy(you), given: madeBy((you + 1) % seats) };
}
