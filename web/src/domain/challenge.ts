import type { View } from "./types";

/** Leaves out a daily deal, since only the server knows whether its day has ended. */
export const givesChallenge = ({ seats, you, result, table, offline, carried, preset }: View) =>
  you !== null &&
  !!result &&
  !!table &&
  !offline &&
  !carried &&
  preset?.kind !== "daily" &&
  seats.every((seat, at) => at === you || seat.kind === "bot");
