/**
 * Moves cards from where they were to where they now lie. The layout is plain CSS: this measures
 * each `data-card` before and after a change, and animates only transform and opacity.
 */

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { PublicEvent } from "../domain/types";
import type { Effect } from "./definition";
import { easing, type Flight, MOVE, type Position, positionOf, shift } from "./flight";

type Positions = Map<string, Position & { element: HTMLElement }>;

const SWEEP = 480;
const DEALING = 420;
/** A shorter way, in pixels, is not worth a layer and an animation. */
const LEAST_SHIFT = 6;

/** With `finishFirst`, running animations end first, so that it is swept with its pile. */
function measure(root: HTMLElement, finishFirst = false): Positions {
  const cards = [...root.querySelectorAll<HTMLElement>("[data-card]")];
  if (finishFirst)
    for (const flight of cards.flatMap((card) => card.getAnimations())) flight.finish();
  return new Map(
    cards.map((element) => [element.dataset.card ?? "", { ...positionOf(element), element }]),
  );
}

/** The place that an event's cards come from or go to. */
function anchor(root: HTMLElement, event: PublicEvent | null, to?: string): Position | null {
  if (!event) return null;
  const place = to ?? ("seat" in event ? `[data-seat="${event.seat}"]` : "[data-stock]");
  const element = root.querySelector(place);
  return element && { ...positionOf(element), width: 36 };
}

function animateCards(
  root: HTMLElement,
  before: Positions,
  event: PublicEvent | null,
  effect: Effect,
  tempo: number,
  flight: Flight | null,
): void {
  const after = measure(root);
  const place = anchor(root, event, effect.to);
  const frame = root.getBoundingClientRect();
  const dealing = effect.cards === "dealt";
  const fresh = [...after.keys()].filter((card) => !before.has(card));

  for (const [card, now] of after) {
    const was = before.get(card);
    if (flight?.card === card && was?.element !== now.element) {
      // The card on the pile takes over from the one that left the hand, at the same point.
      const transform = [shift(now, flight.from), "none"];
      const rest = now.element.animate({ transform }, { duration: MOVE * tempo, easing });
      if (flight.animation.startTime !== null) rest.startTime = flight.animation.startTime;
    } else if (was) {
      if (Math.abs(was.x - now.x) + Math.abs(was.y - now.y) < LEAST_SHIFT) continue;
      const transform = [shift(now, was), "none"];
      now.element.animate({ transform }, { duration: MOVE * tempo, easing });
    } else if (place && (dealing || (event?.type === "card_played" && event.card === card))) {
      const delay = dealing ? (fresh.indexOf(card) / fresh.length) * DEALING * tempo : 0;
      now.element.animate(
        { transform: [shift(now, place, -24), "none"], opacity: [0, 1, 1, 1] },
        { duration: (MOVE + 60) * tempo, delay, easing, fill: "backwards" },
      );
    }
  }

  if (!place || !effect.cards || dealing) return;
  // The cards stay on the table while the bonus is shown.
  const delay = effect.bonus ? 900 * tempo : 0;
  for (const [card, was] of before) {
    if (after.has(card)) continue;
    const { element, x, y, width } = was;
    element.removeAttribute("data-card");
    element.className = "leaving";
    element.style.setProperty("--card-w", `${width}px`);
    element.style.left = `${x - frame.x - width / 2}px`;
    element.style.top = `${y - frame.y - width * 0.7}px`;
    root.querySelector(".air")?.append(element);
    const sweep = element.animate(
      { transform: ["none", shift(was, place, 20)], opacity: [1, 1, 1, 0] },
      { duration: SWEEP * tempo, delay, easing: "cubic-bezier(.5,0,.3,1)" },
    );
    sweep.onfinish = sweep.oncancel = () => element.remove();
  }
}

/** Animates the change whenever `version` changes. At a tempo of 0 nothing moves. */
export function useCardAnimation(
  root: RefObject<HTMLElement | null>,
  version: number,
  event: PublicEvent | null,
  effect: Effect,
  tempo: number,
  flight: RefObject<Flight | null>,
): void {
  const last = useRef({ version, seq: event?.seq });
  // Measured while rendering, since that is the last moment at which the old layout stands.
  const moves = tempo && last.current.version !== version;
  const before = root.current && moves ? measure(root.current, effect.cards === "swept") : null;
  useLayoutEffect(() => {
    const isNew = version > last.current.version && event?.seq !== last.current.seq;
    if (root.current && before) {
      animateCards(root.current, before, isNew ? event : null, effect, tempo, flight.current);
      flight.current = null;
    }
    last.current = { version, seq: event?.seq };
  });
}
