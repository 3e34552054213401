import type { PublicEvent } from "../../domain/types";

/** True even if the deal then found that the game doesn't count. */
export const wasAskedRated = ([first]: PublicEvent[]): boolean =>
  first?.type === "game_created" && !!first.rated;
