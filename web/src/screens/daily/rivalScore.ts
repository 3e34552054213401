import { marginOf } from "./margins";
import type { Score } from "./Scoreboard";
import { nameIn } from "./turns";
import type { Rival } from "./types";

export function scoreOf({ seats, seat, result }: Pick<Rival, "seats" | "seat" | "result">): Score {
  const name = nameIn({ seats });
  if (!result) return { name, margin: null };
  const note = `${result.scores[seat % 2]}–${result.scores[1 - (seat % 2)]}`;
  return { name, note, margin: marginOf(result, seat), resigned: result.reason !== "played" };
}
