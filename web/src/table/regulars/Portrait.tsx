import type { Character } from "../../domain/cast";
import { niche } from "../../ui/cards/drawing";
import { PORTRAITS } from "./portraits";
import "./portrait.css";

const CHIP = "M4 4h8v8H4zM6 1.5V4m4-2.5V4M6 12v2.5m4-2.5v2.5M1.5 6H4m-2.5 4H4m8-4h2.5M12 10h2.5";

/** A character's head, with the chip that marks the computer. It fills its parent's width. */
export function Portrait({ of }: { of: Character }) {
  const [background, figure] = PORTRAITS[of];
  return (
    <span class="portrait" data-character={of}>
      <svg
        viewBox="-27 34 54 54"
        aria-hidden="true"
        style={{ background }}
        dangerouslySetInnerHTML={{ __html: figure }}
      />
      <svg class="chip-mark" viewBox="0 0 16 16" aria-hidden="true">
        <path d={CHIP} />
      </svg>
    </span>
  );
}

/** The whole figure in its niche. */
export const Figure = ({ of }: { of: Character }) => (
  <svg
    class="whole-figure"
    viewBox="33 5 62 130"
    aria-hidden="true"
    dangerouslySetInnerHTML={{ __html: niche(...PORTRAITS[of]) }}
  />
);
