import "./card.css";
import { index } from "./drawing";

/** Only a card's corner, for lists and other places too small for its face. */
export function CardCorner({ card, label }: { card: string; label?: string }) {
  return (
    <svg
      class="slip"
      viewBox="0 2 37 68"
      role="img"
      aria-label={label}
      aria-hidden={!label}
      dangerouslySetInnerHTML={{ __html: index(card[0], card[1]) }}
    />
  );
}
