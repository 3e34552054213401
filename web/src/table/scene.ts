import type { Move } from "../domain/types";
import type { Moment } from "./playback";
import type { TableProps } from "./props";
import type { Words } from "./words";

/** What every part of the table draws from. `view` is the latest, and `shown` may lag behind it. */
export interface Scene extends TableProps, Moment {
  words: Words;
  /** Whether this viewer makes moves here at all. */
  active: boolean;
  /** The table has caught up, and waits for your move. */
  ready: boolean;
  /** A move chosen ahead of your turn, which is made when the turn comes. */
  queued: Move | null;
  /** Makes the move, now or as soon as it can be. Choosing a queued move again takes it back. */
  choose: (move: Move) => void;
}
