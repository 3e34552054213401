/** Starts a played card's flight at the touch, before the move is stored or the table is drawn. */

import type { Move } from "../domain/types";

export type Position = { x: number; y: number; width: number };

export interface Flight {
  card: string;
  from: Position;
  animation: Animation;
}

export const MOVE = 320;
export const easing = "cubic-bezier(.2,.8,.2,1)";
/** A card that is still in the hand after this long was not played after all. */
const GIVE_UP = 2000;
/** A page that is being hidden draws no more frames. */
const FRAME_WAIT = 100;

export function positionOf(element: Element): Position {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, width };
}

export const shift = (from: Position, to: Position, turn = 0): string =>
  `translate(${to.x - from.x}px,${to.y - from.y}px) rotate(${turn}deg) scale(${to.width / from.width})`;

/** Sends the hand's own card to the `data-landing` of its pile, which needs no new layout. */
export function launch(root: HTMLElement, move: Move, tempo: number): Flight | null {
  if (move.type !== "play") return null;
  const card = root.querySelector<HTMLElement>(`.held > [data-card="${move.card}"]`);
  const landing = root.querySelector(`[data-landing="${move.pile ?? ""}"]`);
  if (!card || !landing) return null;
  const from = positionOf(card);
  for (const running of card.getAnimations()) running.cancel();
  const rest = positionOf(card);
  const transform = [shift(rest, from), shift(rest, positionOf(landing))];
  const animation = card.animate({ transform }, { duration: MOVE * tempo, easing, fill: "both" });
  card.style.zIndex = "4";
  setTimeout(() => {
    animation.cancel();
    card.style.zIndex = "";
  }, GIVE_UP);
  return { card: move.card, from, animation };
}

/** Calls `work` once the next frame has been drawn. It may call it again later. */
export function afterFrame(work: () => void): void {
  requestAnimationFrame(() => setTimeout(work));
  setTimeout(work, FRAME_WAIT);
}
