import type { View } from "../../domain/types";
import { gameOf, pages } from "../../games/registry";
import { duration } from "../../lib/i18n/duration";
import { t } from "./strings";

/** The game, its clock and hints, and any options that differ from the defaults. Needs `loadPages`. */
export function Terms({
  game,
  options,
  clock,
  hints,
}: Pick<View, "game" | "options" | "clock" | "hints">) {
  const terms = [
    gameOf(game).title,
    ...pages[game].terms(options),
    clock && t.perTurn(duration(clock)),
    hints === false ? t.noHints : t.withHints,
  ];
  return <ul class="terms">{terms.map((term) => (term ? <li key={term}>{term}</li> : null))}</ul>;
}
