import { useLayoutEffect, useRef } from "preact/hooks";
import type { Card as CardName } from "../domain/types";
import { byFinger } from "../lib/touch/guard";
import { Card } from "../ui/cards/Card";
import { arrows } from "./arrows";
import { drag, type Point } from "./drag";
import type { Scene } from "./scene";
import { t } from "./strings";
import "./hand.css";

interface Mark {
  /** What a screen reader adds to the card's name. */
  label: string;
  tag: string;
}

interface Props {
  scene: Scene;
  order: (card: CardName) => number;
  chosen: CardName | null;
  /** A tap selects a card rather than playing it. */
  toggles?: boolean;
  /** Cards that deserve a gold outline. */
  mark?: (card: CardName) => Mark | null;
  onTap: (card: CardName, click: MouseEvent) => void;
  onDrag?: (card: CardName, at: Point) => void;
  onDrop: (card: CardName, at: Point, wasTap: boolean) => void;
}

const ROW = 5;

export function Hand({ scene, order, chosen, toggles, mark, onTap, onDrag, onDrop }: Props) {
  const { shown, view, hands, words, active, ready, allow, highlight } = scene;
  const root = useRef<HTMLElement>(null);
  const inUse = useRef(false);
  // A drag outlasts many renders, and must report to the latest.
  const latest = useRef({ onDrag, onDrop });
  latest.current = { onDrag, onDrop };
  const known = shown.you === null ? hands?.[0] : shown.hand;
  const cards = known && [...known].sort((a, b) => order(a) - order(b));
  const held = cards?.length ?? shown.table?.hands[0] ?? 0;

  // When the card with the focus is played, the focus stays in the hand.
  useLayoutEffect(() => {
    const lost =
      document.activeElement === document.body || document.activeElement === root.current;
    if (!inUse.current || byFinger || !lost) return;
    (root.current?.querySelector("button") ?? root.current)?.focus({ preventScroll: true });
  }, [held]);

  const barred = (card: CardName) =>
    ready &&
    allow &&
    !view.legal.some((move) => move.type === "play" && move.card === card && allow(move));

  return (
    <section
      ref={root}
      class="hand"
      aria-label={shown.you === null ? words.seat(0) : t.hand}
      tabIndex={-1}
      data-seat={shown.you ?? 0}
    >
      {cards?.map((card, at) => {
        const marked = mark?.(card);
        const hinted = highlight?.type === "play" && highlight.card === card;
        return (
          <button
            key={card}
            type="button"
            class={`held ${marked ? "takes" : ""} ${hinted ? "hinted" : ""} ${barred(card) ? "barred" : ""}`}
            style={{ "--at": at - (held - 1) / 2 }}
            disabled={!active}
            aria-pressed={chosen === card || (toggles ? false : undefined)}
            aria-label={[words.card(card), marked?.label, hinted && t.hinted]
              .filter(Boolean)
              .join(", ")}
            onKeyDown={(event) => arrows(event, ROW)}
            onClick={(event) => {
              inUse.current = true;
              if (!event.detail || !("dragged" in event.currentTarget.dataset)) onTap(card, event);
            }}
            // Chromium would take a flick for a fling, and spend the next tap on stopping it.
            onTouchMove={(event) => event.cancelable && event.preventDefault()}
            onPointerDown={(event) =>
              active &&
              drag(event, event.currentTarget, {
                over: (to) => latest.current.onDrag?.(card, to),
                drop: (to, wasTap) => latest.current.onDrop(card, to, wasTap),
              })
            }
          >
            <span data-card={card}>
              <span class="lift">
                <Card card={card} />
                {marked && <span class="tag">{marked.tag}</span>}
              </span>
            </span>
          </button>
        );
      }) ??
        [...Array(held).keys()].map((at) => (
          <span key={at} class="held" style={{ "--at": at - (held - 1) / 2 }}>
            <span data-card={`0-${at}`}>
              <span class="lift">
                <Card />
              </span>
            </span>
          </span>
        ))}
    </section>
  );
}
