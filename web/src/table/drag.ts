/** Dragging a card out of the hand. */

import { SLIP } from "../lib/touch/rule";

export interface Point {
  clientX: number;
  clientY: number;
}

const DRAG_THRESHOLD = 10;

interface Drag {
  over(at: Point): void;
  drop(at: Point, wasTap: boolean): void;
}

/** Follows the pointer that has just come down on `button`, and moves the card inside it. */
export function drag(down: PointerEvent, button: HTMLElement, { over, drop }: Drag): void {
  const card = button.firstElementChild;
  if (down.button || !down.isPrimary || !(card instanceof HTMLElement)) return;
  const until = new AbortController();
  let furthest = 0;
  const listen = (
    type: "pointermove" | "pointerup" | "pointercancel",
    on: (e: PointerEvent) => void,
  ) => addEventListener(type, (event) => event.pointerId === down.pointerId && on(event), until);

  listen("pointermove", (event) => {
    const [x, y] = [event.clientX - down.clientX, event.clientY - down.clientY];
    furthest = Math.max(furthest, Math.hypot(x, y));
    if (furthest < DRAG_THRESHOLD) return;
    button.setPointerCapture(down.pointerId);
    button.dataset.dragged = "";
    card.style.transform = `translate(${x}px,${y}px)`;
    over(event);
  });

  const release = (event: PointerEvent) => {
    until.abort();
    const { transform } = card.style;
    if (!transform) return;
    card.style.transform = "";
    // If the drop plays the card, its animation begins from where this animation has it.
    const back = card.animate(
      { transform: [transform, "none"] },
      { duration: 180, easing: "ease-in-out" },
    );
    if (event.type === "pointerup") drop(event, furthest < SLIP);
    // A click may follow the drop, which the hand ignores while this mark stays.
    back.onfinish = back.oncancel = () => delete button.dataset.dragged;
  };
  listen("pointerup", release);
  listen("pointercancel", release);
}
