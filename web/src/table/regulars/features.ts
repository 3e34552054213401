/** The parts that the portraits share, on the court cards' grid: a face from y = 50 to 84. */

import { dot } from "../../ui/cards/courts";
import { BLACK, BOLE, fill, line, mirrored, PAPER } from "../../ui/cards/drawing";

export const GREY = "#a9b4c9";
export const SILVER = "#e4e7ee";
export const NAVY = "#1c2a55";
export const CHESTNUT = "#6b3620";
const TEA = "#b8431a";

const JAWS = {
  oval: "M-14 56c0-15 28-15 28 0v11c0 10-7 17-14 17s-14-7-14-17",
  round: "M-14 56c0-15 28-15 28 0l1.5 13C16 79 8 85 0 85s-16-6-15.5-16",
  long: "M-13 54c0-17 26-17 26 0v14c0 10-6 18-13 18s-13-8-13-18",
};

/** A neck, ears, a face and a nose, in a skin and its shade. */
export const head = ([skin, shade]: string[], jaw: keyof typeof JAWS): string =>
  fill("M-6 78h12v13l-6 6-6-6", shade) +
  mirrored(dot(jaw === "long" ? 13.5 : 14.5, 67, 6, shade)) +
  fill(JAWS[jaw], skin) +
  line("M1 65l1.5 7h-3.5", shade, 1.2);

/** The right eye, open. */
export const EYE =
  fill("M3 65.5q4-4.4 8 0-4 3-8 0", PAPER) +
  dot(6.6, 65, 3.2, BLACK) +
  line("M3 65.5q4-4.4 8.5-.3", BLACK, 0.9);

export const LASHES = line("M3 65.3q4-4.4 8-.3l1.6-1.2", BLACK, 1.2);
export const CHEEK = dot(9, 72.5, 5, "#f0a98f");
export const lips = (colour = BOLE): string => fill("M-4 77q2-2.5 4-1 2-1.5 4 1-4 5-8 0", colour);

export const ring = (
  x: number,
  y: number,
  r: number,
  colour: string,
  width: number,
  inside?: string,
) => line(`M${x} ${y - r}a${r} ${r} 0 1 0 .01 0`, colour, width, inside);

/** Shoulders and sleeves, over a shirt front. */
export const coat = (cloth: string, shirt: string): string =>
  fill("M-8 88l8 8 8-8 4 46h-24", shirt) + mirrored(fill("M7 87c9 5 23 6 23 20v27H-.2v-16", cloth));

/** A glass of tea on its saucer, standing on the origin. */
export const GLASS =
  fill("M-5-17H5c0 4-2 5-2 8s2 3 2 6-3 3-5 3-5 0-5-3 2-3 2-6-2-4-2-8", PAPER) +
  fill("M-4-14H4c-.5 2-1.8 3-1.8 5S4-6 4-3.5-4 1-4-3.5-2.2-7-2.2-9-3.5-12-4-14", TEA) +
  fill("M-9-1H9Q7 2 0 2t-9-3", PAPER) +
  line("M-5 .5h0M0 1h0M5 .5h0", BOLE, 1.6);
