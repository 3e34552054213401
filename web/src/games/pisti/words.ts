import type { PublicEvent } from "../../domain/types";
import type { Sentences } from "../../table/definition";
import type { Words } from "../../table/words";
import { t } from "./strings";

export function describe(e: PublicEvent, words: Words): Sentences | undefined {
  const { card, list, who } = words;
  switch (e.type) {
    case "deal_started":
      return [t.dealStarted(e.deal, card(e.top)), e.buried.length && t.buried(list(e.buried))];
    case "hands_dealt":
      return [t.dealt(e.hand && list(e.hand))];
    case "pile_taken":
      return [
        t.took(who(e.seat), e.cards),
        e.bonus && t.pisti(e.bonus),
        e.face_down && t.underneath(list(e.face_down)),
      ];
    case "pile_swept":
      return [t.swept(words.team(e.team), e.cards)];
    case "deal_scored":
      return [t.scored(words.scores(e.teams.map(({ total }) => total)))];
  }
}
