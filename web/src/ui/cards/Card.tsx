import "./card.css";
import { observable } from "../../lib/observable";
import { face } from "./face";

interface CardProps {
  /** Such as "TD". Without one, the card lies face down. */
  card?: string | null | undefined;
  /** What a screen reader says. Without one the card is decorative, and its parent needs a label. */
  label?: string;
  class?: string;
}

const markupCache = new Map<string, string>();

/** Once this is set, faces are drawn without transforms. They look the same, and animate faster. */
export const flattener = observable<((markup: string) => string) | null>(null);
flattener.subscribe(() => markupCache.clear());

/** A playing card, as wide as `--card-w` says. */
export function Card({ card, label, class: extra = "" }: CardProps) {
  if (card && !markupCache.has(card))
    markupCache.set(card, (flattener.value ?? String)(face(card)));
  return (
    <svg
      class={`card ${card ? "" : "back "}${extra}`}
      viewBox="0 0 100 140"
      role="img"
      aria-label={label}
      aria-hidden={!label}
      // The markup comes from our own drawings alone: `card` only picks among them.
      dangerouslySetInnerHTML={{ __html: markupCache.get(card ?? "") ?? "" }}
    />
  );
}
