/** Who sits at a table. */

type Table = { seats: { kind: string }[] };

/** An open seat counts, since only a person can take it. */
const seatsForPeople = ({ seats }: Table): number => seats.filter((it) => it.kind !== "bot").length;

/** One person, against the computer. */
export const isSolo = (table: Table): boolean => seatsForPeople(table) === 1;

export const isMultiplayer = (table: Table): boolean => seatsForPeople(table) > 1;

/** A player's name and declaration. `bot` is left out unless it is set, as the server does. */
export const identity = ({ name, bot }: { name: string; bot?: boolean }) =>
  bot ? { name, bot } : { name };
