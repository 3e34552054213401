import type { View } from "../../domain/types";
import { gameOf, pages } from "../../games/registry";
import { duration } from "./duration";
import { t } from "./strings";

/** The game, its clock and any options that differ from the defaults. Needs `loadPages`. */
export function Terms({ game, options, clock }: Pick<View, "game" | "options" | "clock">) {
  const terms = [
    gameOf(game).title,
    ...pages[game].terms(options),
    clock && t.perTurn(duration(clock)),
  ];
  return <ul class="terms">{terms.map((term) => (term ? <li key={term}>{term}</li> : null))}</ul>;
}
