import { marginOf, scoreLine } from "../../domain/scores";
import type { Score } from "./Scoreboard";
import { nameIn } from "./turns";
import type { Rival } from "./types";

export function scoreOf({ seats, seat, result }: Pick<Rival, "seats" | "seat" | "result">): Score {
  const name = nameIn({ seats });
  if (!result) return { name, margin: null };
  const note = scoreLine(result.scores, seat);
  return {
    name,
    note,
    margin: marginOf(result.scores, seat),
    resigned: result.reason !== "played",
  };
}
