/** Who sits in the computer's seats. It follows from a game's id and seats, as on the server. */

import { REGULARS, type Regular } from "./regulars";
import type { View } from "./types";

/** Asım makes up a four when both of a level's regulars are seated. */
export type Character = Regular | "asim";
export type Seated = Pick<View, "id" | "seats">;

const peopleAt = ({ seats }: Seated): number[] =>
  seats.flatMap((seat, at) => (seat.kind === "bot" ? [] : at));

/** By seat. A tutorial, whose id is no game's, has nobody. */
export function castOf(game: Seated): (Character | undefined)[] {
  const { id, seats } = game;
  const cast: (Character | undefined)[] = seats.map(() => undefined);
  if (!/^[0-9a-f]+$/.test(id)) return cast;
  const people = peopleAt(game);
  const alone = people.length === 1;
  const first = alone ? Number.parseInt(id.slice(-1), 16) % 2 : 0;
  const order = alone ? [1, 3, 2].map((step) => (people[0] + step) % seats.length) : seats.keys();
  for (const at of new Set(order)) {
    const seat = seats[at];
    const pair = seat.kind === "bot" && REGULARS[seat.level];
    if (pair) cast[at] = [pair[first], pair[1 - first]].find((it) => !cast.includes(it)) ?? "asim";
  }
  return cast;
}

/** Those who play against a table's only person, from the seat after theirs. */
export function opponentsIn(game: Seated): Regular[] {
  const [cast, people] = [castOf(game), peopleAt(game)];
  const seats = people.length === 1 ? [1, 3].map((step) => (people[0] + step) % cast.length) : [];
  return [...new Set(seats)].flatMap((at) => (cast[at] as Regular | undefined) ?? []);
}
