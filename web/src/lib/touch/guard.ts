/** Holds every control on the page to the rule, before any handler hears of a press. */

import { type Contact, type Control, TouchRule } from "./rule";

const CONTROLS = "a, button, input, select, textarea, summary, label";
/** Browsers give a tap that misses by about this many pixels to the nearest control. */
const REACH = [0, -20, 20];

/** A dialog itself is hit only on its backdrop, which closes it. */
function controlOf(target: EventTarget | null): HTMLElement | null {
  if (!(target instanceof Element)) return null;
  if (target instanceof HTMLDialogElement) return target;
  return target.closest("label") ?? target.closest<HTMLElement>(CONTROLS);
}

function describe(element: HTMLElement): Control {
  const { x, y, width, height } = element.getBoundingClientRect();
  const [label, ...state] = ["aria-label", "aria-pressed", "href", "disabled"].map((name) =>
    element.getAttribute(name),
  );
  const meaning = JSON.stringify([label ?? element.textContent, state]);
  return { element, meaning, x: x + width / 2, y: y + height / 2 };
}

function contact({ clientX: x, clientY: y, timeStamp }: PointerEvent, on: unknown): Contact {
  const at = (dx: number, dy: number) => controlOf(document.elementFromPoint(x + dx, y + dy));
  const found = on ? [on] : REACH.flatMap((dx) => REACH.map((dy) => at(dx, dy)));
  const controls = [...new Set(found)].filter((it) => it instanceof HTMLElement).map(describe);
  return { x, y, time: timeStamp, controls };
}

/** A screen reader's press has no pressure. Nor has a real one in Safari, which has `webkitForce`. */
const isSimulated = (event: PointerEvent): boolean =>
  !event.pressure &&
  (event.width < 1 || (event.pointerType === "mouse" && !("webkitForce" in event)));

/** Whether the last press was a real finger's, and not a key's, a mouse's or a screen reader's. */
export let byFinger = false;

function ignore(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** Called once, as the app starts. */
export function guardTouches(): void {
  const rule = new TouchRule();
  let ignored: HTMLElement | null = null;

  function release(): void {
    ignored?.style.removeProperty("pointer-events");
    ignored = null;
  }

  function down(event: PointerEvent): void {
    if (!event.isPrimary) return;
    release();
    byFinger = event.pointerType === "touch" && !isSimulated(event);
    if (event.button || isSimulated(event)) {
      rule.forget();
      return;
    }
    const control = controlOf(event.target);
    if (rule.down(contact(event, control)) || !control) return;
    ignore(event);
    // So that it doesn't look pressed, or take the focus.
    ignored = control;
    ignored.style.pointerEvents = "none";
  }

  function end(event: PointerEvent): void {
    if (!event.isPrimary) return;
    release();
    if (event.type === "pointercancel") rule.forget();
    // A lift is sent to where the press began, so its target says nothing of where it ended.
    else
      rule.up(contact(event, controlOf(document.elementFromPoint(event.clientX, event.clientY))));
  }

  function click(event: MouseEvent): void {
    const control = controlOf(event.target);
    // A click from a key has no `detail`.
    byFinger &&= event.detail > 0;
    if (event.detail && !rule.click(control, event.timeStamp) && control) ignore(event);
  }

  addEventListener("pointerdown", down, true);
  addEventListener("pointerup", end, true);
  addEventListener("pointercancel", end, true);
  addEventListener("click", click, true);
}
