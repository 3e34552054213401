import { court } from "./courts";
import {
  BOLE,
  COBALT,
  fill,
  GOLD,
  index,
  isRed,
  line,
  moved,
  niche,
  PAPER,
  pip,
  TURQUOISE,
} from "./drawing";

/** The heights of the pips in the two outer columns, then in the middle one. */
const PIPS: Record<string, [number[], number[]]> = {
  2: [[], [54, 100]],
  3: [[], [44, 78, 112]],
  4: [[58, 104], []],
  5: [[52, 112], [82]],
  6: [[50, 82, 114], []],
  7: [[58, 87, 116], [34]],
  8: [[44, 69, 94, 119], []],
  9: [[51, 74, 97, 120], [30]],
  T: [
    [47, 70, 99, 122],
    [29, 84.5],
  ],
};

function pips(rank: string, suit: string): string {
  const [outer = [], middle = []] = PIPS[rank] ?? [];
  const size = outer.length ? 1.25 - outer.length * 0.09 : 1.4;
  const column = (x: number, rows: number[]) => rows.map((y) => pip(suit, x, y, size)).join("");
  return column(-15, outer) + column(0, middle) + column(15, outer);
}

/** An Ace sits in a sunburst medallion. */
function ace(suit: string): string {
  const glaze = isRed(suit) ? BOLE : COBALT;
  const petal = (_: unknown, at: number) =>
    moved(`rotate(${at * 22.5})`, fill("M-5-26q0-7 5-11 5 4 5 11", at % 2 ? TURQUOISE : glaze));
  const ring = line("M0-26a26 26 0 1 0 .1 0", GOLD, 2, PAPER);
  const petals = Array.from({ length: 16 }, petal).join("");
  return moved("translate(57 92)", petals + ring + pip(suit, 0, 0, 1.7));
}

/** A card's face as SVG markup, 100 wide and 140 high. */
export function face(card: string): string {
  const [rank = "", suit = ""] = card;
  if (rank === "A") return index(rank, suit) + ace(suit);
  if (rank === "J" || rank === "Q" || rank === "K") return index(rank, suit) + court(rank, suit);
  return index(rank, suit) + niche(isRed(suit) ? "#fdf2e0" : "#e9f5f1", pips(rank, suit));
}
