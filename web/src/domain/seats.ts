/** A player's name and declaration, as seats, commands and events all carry them. */

/** `bot` is left out unless it is set, as the server leaves it out. */
export const identity = ({ name, bot }: { name: string; bot?: boolean }) =>
  bot ? { name, bot } : { name };
