/** Puts cards, seats and events into words, in the reader's language. */

import { RANKS, SUITS } from "../domain/cards";
import type { Card, PublicEvent, Result, View } from "../domain/types";
import { useObservable } from "../lib/useObservable";
import { seatName } from "../ui/shownName";
import { characters, type Shown } from "./characters";
import { type Sentences, tableOf } from "./definition";
import { sideOf, teamsOf } from "./seating";
import { t } from "./strings";

export interface Words {
  card(card: Card): string;
  list(cards: Card[]): string;
  rank(card: Card): string;
  /** A seat's name, or null for the reader's own. */
  who(seat: number): string | null;
  seat(seat: number): string;
  character(seat: number): Shown | undefined;
  team(team: number): string;
  scores(points: number[]): string;
  outcome(result: Result): string;
  /** Null for what happens before the deal. */
  event(event: PublicEvent): string | null;
}

/** A name written from right to left must not reorder the sentence around it. */
const isolated = (name: string): string =>
  /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufefc]/.test(name)
    ? `\u2068${name}\u2069`
    : name;

export function useWords(view: View): Words {
  const { you, seats } = view;
  const card = (card: Card) => t.card(RANKS.indexOf(card[0]), SUITS.indexOf(card[1]));
  const list = (cards: Card[]) => cards.map(card).join(", ");
  const rank = (card: Card) => t.ranks[RANKS.indexOf(card[0])];
  const shownAt = useObservable(characters);
  const character = (at: number) => (at === you ? undefined : shownAt?.(view, at));
  const who = (at: number) => (at === you ? null : seat(at));

  function seat(at: number): string {
    const player = seats[at];
    const side = sideOf(at, view);
    const named = character(at)?.name;
    if (at === you) return t.you;
    if (named) return named;
    if (player.kind === "human" && player.name) return isolated(seatName(player, seats));
    if (seats.length === 2 && player.kind === "bot") return t.computer;
    if (seats.length === 4 && you !== null && side !== "bottom") return t.sides[side];
    return `${player.kind === "bot" ? t.computer : t.player} ${at + 1}`;
  }

  function team(at: number): string {
    const short = (at: number) => character(at)?.short ?? seat(at);
    if (seats.length === 2) return short(at);
    if (you === null) return `${short(at)} & ${short(at + 2)}`;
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

  function shared(e: PublicEvent): Sentences {
    switch (e.type) {
      case "card_played":
        return [t.played(who(e.seat), card(e.card))];
      case "hint_given":
        return [t.hint(who(e.seat))];
      case "player_resigned":
        return [(e.idle ? t.idle : t.resigned)(who(e.seat))];
      case "player_away":
        return [t.left(who(e.seat))];
      case "player_returned":
        return [t.returned(who(e.seat))];
      case "game_claimed":
        return [t.claimed(who(e.seat))];
      case "game_ended":
        return [`${outcome(e)}.`, e.reason !== "called_off" && `${scores(e.scores)}.`];
    }
    return [];
  }

  function event(e: PublicEvent): string | null {
    const late = "engine" in e && e.engine && seats[e.seat].kind === "human" && t.timedOut;
    const sentences = tableOf(view.game).describe(e, words) ?? shared(e);
    return [...sentences, late].filter(Boolean).join(" ") || null;
  }

  const words = { card, list, rank, who, seat, character, team, scores, outcome, event };
  return words;
}
