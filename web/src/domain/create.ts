import { commit } from "./chance";
import { Illegal } from "./commands";
import { definitionOf, definitions } from "./definition";
import type { EventOf } from "./events";
import { type LaterTerms, laterTerms } from "./terms";
import type { GameName, Options, Seat } from "./types";

type Settings = { host?: number; clock?: number | null; offline?: boolean } & LaterTerms;

/** A later option is left out at its default, so that earlier releases can read the game. */
export function storedOptions(game: GameName, given: Options): Options {
  const { options: offered, laterOptions } = definitionOf(game);
  const defaults = Object.entries(offered).map(([name, [value]]) => [name, value]);
  const chosen = Object.entries<Options[string]>({ ...Object.fromEntries(defaults), ...given });
  return Object.fromEntries(
    chosen.filter(([name, value]) => !laterOptions?.includes(name) || value !== offered[name][0]),
  );
}

/** The first event of a game. */
export function create(
  id: string,
  game: GameName,
  seats: Seat[],
  options: Options,
  secret: string,
  { host = 0, clock, offline, ...later }: Settings = {},
): EventOf<"game_created"> {
  const malformed = (detail: string) => new Illegal("malformed", detail);
  if (!definitionOf(game)) {
    throw malformed(`\`game\` must be one of: ${definitions.map((it) => it.id).join(", ")}.`);
  }
  const { seatCounts, options: offered } = definitionOf(game);
  if (!seatCounts.includes(seats.length)) {
    const counts = seatCounts.join(" or ");
    throw malformed(`\`seats\` must list ${counts} seats for ${game}, not ${seats.length}.`);
  }
  if (seats[host]?.kind !== "human") throw malformed("`host` must be the seat of a person.");
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(offered, name) || !offered[name].includes(value)) {
      throw malformed(`\`options\` don't fit ${game}: \`${name}\` can't be ${value}.`);
    }
  }
  return {
    type: "game_created",
    id,
    game,
    options: storedOptions(game, options),
    seats,
    host,
    commitment: commit(secret),
    secret,
    ...(clock != null && { clock }),
    ...(offline && { offline }),
    ...laterTerms(later),
  };
}
