import type { View } from "../../domain/types";
import { gameOf } from "../../games/registry";
import { t as setup } from "../setup/strings";
import { duration } from "./duration";
import { t } from "./strings";

/** The game, its clock and any options that differ from the defaults. */
export function Terms({ game, options, clock }: Pick<View, "game" | "options" | "clock">) {
  const terms = [
    gameOf(game).title,
    "target" in gameOf(game).options &&
      (options.target ? setup.toPoints(Number(options.target)) : setup.oneDeal),
    options.last_card_pisti === false && t.noLastPisti,
    options.jack_up === "buried" && t.jackBuried,
    options.cover === "rank" && t.byRank,
    clock && t.perTurn(duration(clock)),
  ];
  return <ul class="terms">{terms.map((term) => (term ? <li key={term}>{term}</li> : null))}</ul>;
}
