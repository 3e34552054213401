/** Names on Home, where two different people may have the same one. */

import type { Shape } from "../../api/shapes";
import { observable } from "../../lib/observable";
import { activeGames, type Summary } from "../../sync/games";
import { seatName } from "../../ui/shownName";

export type Opponent = Shape<"Opponent">;
type Person = { name: string; bot?: boolean; handle?: string | null };

/** As last fetched, for the player with this id. */
export const recent = observable<{ of?: string | null; opponents: Opponent[] }>({ opponents: [] });

const personIn = ({ seats, progress }: Summary, at: number): Person[] =>
  seats[at].kind === "human" ? [{ ...seats[at], handle: progress?.handles[at] }] : [];

/** With a short tag, if somebody else in `all` has the same name. */
export function distinctName(person: Person, all: Person[] = everyone()): string {
  const { name, handle } = person;
  const shared = handle && all.some((it) => it.name === name && (it.handle ?? handle) !== handle);
  return seatName(person) + (shared ? ` #${handle.slice(0, 3).toUpperCase()}` : "");
}

/** Empty unless a person sits there. */
export const nameIn = (game: Summary, seat: number): string =>
  personIn(game, seat)
    .map((it) => distinctName(it))
    .join();

const everyone = (): Person[] => [
  ...recent.value.opponents,
  ...(activeGames.value ?? []).flatMap((game) =>
    game.seats.flatMap((_, at) => (at === game.you ? [] : personIn(game, at))),
  ),
];
