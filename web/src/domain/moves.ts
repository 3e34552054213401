import type { Move, PublicEvent, View } from "./types";
import { applyEvent } from "./view";

export const sameMove = (a: Move, b: Move): boolean =>
  a.type === "skip"
    ? b.type === "skip"
    : b.type === "play" && a.card === b.card && a.pile === b.pile;

export const isLegal = (view: View, move: Move): boolean =>
  view.legal.some((legal) => sameMove(legal, move));

/** Whether an event raises the version, but leaves the table as it is. */
export const keepsPosition = ({ type }: { type: string }): boolean =>
  ["hint_given", "game_carried", "player_away", "player_returned"].includes(type);

/** The event that an unconfirmed move should cause, and the view after it. */
export type Prediction = { view: View; event: PublicEvent };

/** Null unless the move is a legal play of a card: what any other does, only the deck can say. */
export function predict(view: View | null, move: Move | null): Prediction | null {
  if (!view || move?.type !== "play" || !isLegal(view, move)) return null;
  const seq = view.version + 1;
  const event = { ...move, type: "card_played", seat: view.you, seq, at: "" } as PublicEvent;
  return { view: applyEvent(view, event, view.you), event };
}
