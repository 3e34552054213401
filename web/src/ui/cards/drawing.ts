/** The marks on a card, as SVG. They are drawn rather than typeset, to be the same on any phone. */

export const PAPER = "#fffdf6";
export const BOLE = "#c22f21";
export const BLACK = "#151c30";
export const COBALT = "#1a43a0";
export const TURQUOISE = "#2bb3ad";
export const GOLD = "#e9b13c";

/** Centre lines in a box of 20 by 28. */
const RANKS: Record<string, string> = {
  A: "M0 28 10 0l10 28M4 20h12",
  2: "M2 7c0-9 16-10 16 0 0 8-16 12-16 21h17",
  3: "M2 4c4-7 16-5 15 3 0 4-4 6-8 6 13 0 12 15 0 15-4 0-6-1-8-4",
  4: "M15 28V0L0 20h20",
  5: "M17 0H4L2.5 13c6-5 16-2 16 6 0 10-13 12-17 5",
  6: "M16 2C8-4 1 3 1 16c0 16 18 15 18 3 0-11-16-11-18-1",
  7: "M1 0h18C12 9 9 17 8 28",
  8: "M10 13c-10 0-10-13 0-13s10 13 0 13c-12 0-12 15 0 15s12-15 0-15",
  9: "M4 26c8 6 15-1 15-14C19-4 1-3 1 9c0 11 16 11 18 1",
  T: "M-2 2l3-2v28M15 0c-8 0-8 28 0 28s8-28 0-28",
  J: "M8 0h9v19c0 12-15 12-15 1",
  Q: "M10 0C-3 0-3 28 10 28S23 0 10 0m1 20 9 10",
  K: "M2 0v28M18 0 2 17m6-6 11 17",
};

/** Outlines around the origin, about 20 across. */
const SUITS: Record<string, string> = {
  C: "M-1 4a5 5 0 1 1-3-6.4 5 5 0 1 1 8 0A5 5 0 1 1 1 4q0 5 3 7h-8q3-2 3-7",
  D: "M0-11Q4-5 9 0 4 5 0 11-4 5-9 0-4-5 0-11",
  H: "M0 10C-4 5-10 1-10-4c0-7 8-8 10-2 2-6 10-5 10 2 0 5-6 9-10 14",
  S: "M0-11c3 5 10 8 10 13S4 8 1 5q0 4 3 6h-8q3-2 3-6c-3 3-9 2-9-3s7-8 10-13",
};

export const isRed = (suit: string): boolean => suit === "D" || suit === "H";
const inkOf = (suit: string): string => (isRed(suit) ? BOLE : BLACK);

export const fill = (d: string, colour: string): string => `<path d="${d}" fill="${colour}"/>`;

export const line = (d: string, colour: string, width: number, inside = "none"): string =>
  `<path d="${d}" fill="${inside}" stroke="${colour}" stroke-width="${width}"/>`;

export const moved = (transform: string, art: string): string =>
  `<g transform="${transform}">${art}</g>`;

export const mirrored = (half: string): string => half + moved("scale(-1 1)", half);

/** Red pips have a hollow centre and black ones are solid, so the two differ without colour. */
export function pip(suit: string, x: number, y: number, size: number, turn = 0): string {
  const shape = SUITS[suit] ?? "";
  const opening = isRed(suit) ? moved("scale(.3)", fill(shape, PAPER)) : "";
  return moved(
    `translate(${x} ${y})scale(${size})rotate(${turn})`,
    fill(shape, inkOf(suit)) + opening,
  );
}

export function index(rank: string, suit: string): string {
  const figure = line(RANKS[rank] ?? "", inkOf(suit), 4.8);
  return moved("translate(8.5 9)", figure) + pip(suit, 18.5, 54, 1.05);
}

const ARCH = "M-30 134V42C-30 20-8 20 0 6c8 14 30 14 30 36v92z";

/** The pointed arch that frames every picture, beside the index. `art` is centred on x = 0. */
export const niche = (ground: string, art: string): string =>
  moved("translate(64)", fill(ARCH, ground) + art + line(ARCH, GOLD, 1.2));
