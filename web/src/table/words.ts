/** Puts cards, seats and events into words, in the reader's language. */

import { RANKS, SUITS } from "../domain/cards";
import type { Card, PublicEvent, Result, View } from "../domain/types";
import { COLUMNS } from "../games/piles/rules/laws";
import { sideOf, teamsOf } from "./seating";
import { t } from "./strings";

export type Words = ReturnType<typeof useWords>;

/** A name written from right to left must not reorder the sentence around it. */
const isolated = (name: string): string =>
  /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufefc]/.test(name)
    ? `\u2068${name}\u2069`
    : name;

export function useWords(view: View) {
  const { you, seats } = view;
  const card = (card: Card) => t.card(RANKS.indexOf(card[0]), SUITS.indexOf(card[1]));
  const list = (cards: Card[]) => cards.map(card).join(", ");
  const rank = (card: Card) => t.ranks[RANKS.indexOf(card[0])];
  const place = (pile: number) => t.place(Math.floor(pile / COLUMNS) + 1, (pile % COLUMNS) + 1);
  const who = (at: number) => (at === you ? null : seat(at));

  function seat(at: number): string {
    const sitter = seats[at];
    const side = sideOf(at, view);
    if (at === you) return t.you;
    if (sitter.kind === "human" && sitter.name) return isolated(sitter.name);
    if (seats.length === 2 && sitter.kind === "bot") return t.computer;
    if (seats.length === 4 && you !== null && side !== "bottom") return t.sides[side];
    return `${sitter.kind === "bot" ? t.computer : t.player} ${at + 1}`;
  }

  function team(at: number): string {
    if (seats.length === 2) return seat(at);
    if (you === null) return `${seat(at)} & ${seat(at + 2)}`;
    return at === you % 2 ? t.us : t.them;
  }

  const scores = (points: number[]) =>
    teamsOf(view)
      .map((at) => `${team(at)} ${points[at]}`)
      .join(", ");

  function outcome({ winner, reason }: Result): string {
    if (reason === "called_off") return t.calledOff;
    if (winner === null) return t.drawn;
    if (you === null) return t.wonBy(team(winner));
    return winner === you % 2 ? t.won : t.lost;
  }

  function sentences(e: PublicEvent): (string | false | 0 | undefined)[] {
    const late = "engine" in e && e.engine && seats[e.seat].kind === "human" && t.timedOut;
    switch (e.type) {
      case "deal_started":
        return [t.dealStarted(e.deal, card(e.top)), e.buried.length && t.buried(list(e.buried))];
      case "hands_dealt":
        return [t.dealt(e.hand && list(e.hand))];
      case "castle_built":
        return [t.built, t.dealt(e.hand && list(e.hand))];
      case "card_played":
        return [
          t.played(who(e.seat), card(e.card), e.pile === undefined ? "" : place(e.pile)),
          late,
        ];
      case "turn_skipped":
        return [t.skipped(who(e.seat), e.card && card(e.card)), late];
      case "pile_taken":
        return [
          t.took(who(e.seat), e.cards),
          e.bonus && t.pisti(e.bonus),
          e.face_down && t.underneath(list(e.face_down)),
        ];
      case "pile_swept":
        return [t.swept(team(e.team), e.cards)];
      case "deal_scored":
      case "castle_scored":
        return [t.scored(scores(e.teams.map(({ total }) => total)))];
      case "hint_given":
        return [t.hint(who(e.seat))];
      case "player_resigned":
        return [t.resigned(who(e.seat))];
      case "game_ended":
        return [`${outcome(e)}.`, e.reason !== "called_off" && `${scores(e.scores)}.`];
    }
    return [];
  }

  /** Null for what happens before the deal. */
  const event = (e: PublicEvent): string | null => sentences(e).filter(Boolean).join(" ") || null;

  return { card, list, rank, place, seat, team, scores, outcome, event };
}
