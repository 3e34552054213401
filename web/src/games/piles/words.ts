import type { PublicEvent } from "../../domain/types";
import type { Sentences } from "../../table/definition";
import type { Words } from "../../table/words";
import { COLUMNS } from "./rules/laws";
import { t } from "./strings";

export const placeOf = (pile: number) =>
  t.place(Math.floor(pile / COLUMNS) + 1, (pile % COLUMNS) + 1);

export function describe(e: PublicEvent, words: Words): Sentences | undefined {
  const { card, list, who } = words;
  switch (e.type) {
    case "castle_built":
      return [t.built, t.dealt(e.hand && list(e.hand))];
    case "card_played":
      return [t.played(who(e.seat), card(e.card), placeOf(e.pile as number))];
    case "turn_skipped":
      return [t.skipped(who(e.seat), e.card && card(e.card))];
    case "castle_scored":
      return [t.scored(words.scores(e.teams.map(({ total }) => total)))];
  }
}
