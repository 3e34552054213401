/** Dragging a card out of the hand. */

export interface Point {
  clientX: number;
  clientY: number;
}

/** A thumb that slides less than this meant to tap. */
const SLOP = 14;

export interface Drag {
  over(at: Point): void;
  drop(at: Point): void;
}

/** Follows the pointer that has just come down on `button`, and moves the card inside it. */
export function drag(down: PointerEvent, button: HTMLElement, { over, drop }: Drag): void {
  const card = button.firstElementChild;
  if (down.button || !(card instanceof HTMLElement)) return;
  const until = new AbortController();
  const listen = (
    type: "pointermove" | "pointerup" | "pointercancel",
    on: (e: PointerEvent) => void,
  ) => addEventListener(type, (event) => event.pointerId === down.pointerId && on(event), until);

  listen("pointermove", (event) => {
    const [x, y] = [event.clientX - down.clientX, event.clientY - down.clientY];
    if (!card.style.transform && Math.hypot(x, y) < SLOP) return;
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
    // If the drop plays the card, its flight begins from where this animation has it.
    card.animate({ transform: [transform, "none"] }, { duration: 180, easing: "ease-in-out" });
    if (event.type === "pointerup") drop(event);
    // A mouse follows the drop with a click, which the hand ignores while this mark stays.
    setTimeout(() => delete button.dataset.dragged);
  };
  listen("pointerup", release);
  listen("pointercancel", release);
}
