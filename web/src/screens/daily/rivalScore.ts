import { marginOf, scoreLine } from "../../domain/scores";
import type { Score } from "./Scoreboard";
import { t } from "./strings";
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

/** How your finished game compares with another. `inWords` puts your lead into words. */
export function verdictOn(own: Score, rival: Score, inWords = t.against): string {
  if (own.resigned) return rival.resigned ? t.bothResigned : t.youResigned;
  return rival.resigned ? t.theyResigned : inWords(Number(own.margin) - Number(rival.margin));
}
