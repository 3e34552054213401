import type { ComponentChildren } from "preact";
import type { Prediction } from "../domain/moves";
import type { Card, Move, PublicEvent, View } from "../domain/types";

/** What `<Table>` is given. It fills its parent, which must have a height. */
export interface TableProps {
  view: View;
  /** Every event from the first up to `view.version`. New ones are animated one at a time. */
  events: PublicEvent[];
  /** A move that has been made and not yet confirmed. Set it within `onMove`. */
  pending?: Move | null;
  /** What `pending` should lead to. It is shown as soon as the table has caught up. */
  predicted?: Prediction | null;
  /** Without this the table takes no moves. */
  onMove?: (move: Move) => void;
  /** Narrows the legal moves, for a lesson. `onBarred` is called on an attempt at any other. */
  allow?: (move: Move) => boolean;
  onBarred?: (move: Move) => void;
  /** Points at a card and its pile, or at Skip. */
  highlight?: Move | null;
  /** Every seat's cards, to be laid face up. */
  hands?: Card[][];
  /** Shows `view` at once, with no pauses between events, for a replay. */
  instant?: boolean;
  /** Called with each view as it is shown. The table has caught up when its version is `view`'s. */
  onShown?: (shown: View) => void;
  /** Drawn on a seat's name plate. */
  badge?: (seat: number) => ComponentChildren;
  /** A 44 px control on either side of the score. */
  start?: ComponentChildren;
  end?: ComponentChildren;
  /** Controls beside the prompt, above the hand. */
  tools?: ComponentChildren;
  /** A line or two in place of the prompt. */
  note?: ComponentChildren;
}
