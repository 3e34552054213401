/** The court: a sultan, a sultana and a page, each in a niche beside a flower of the tiles. */

import {
  BLACK,
  BOLE,
  COBALT,
  fill,
  GOLD,
  isRed,
  line,
  mirrored,
  moved,
  niche,
  PAPER,
  TURQUOISE,
} from "./drawing";

export const SKIN = "#f6d2ac";
export const SHADE = "#dba87c";
export const LEAF = "#12817c";

export const dot = (x: number, y: number, size: number, colour: string): string =>
  line(`M${x} ${y}h0`, colour, size);

const FACE =
  fill("M-6 78h12v14l-6 7-6-7", SHADE) +
  fill("M-14 52h28v15c0 10-7 17-14 17s-14-7-14-17", SKIN) +
  mirrored(
    line("M3 60.500q4-3 8 0", BLACK, 1.3) +
      fill("M3 65.500q4-4.4 8 0-4 3-8 0", PAPER) +
      dot(6.6, 65, 3.2, BLACK) +
      line("M3 65.500q4-4.4 8.5-.3", BLACK, 0.9),
  ) +
  line("M1 65l1.5 7h-3.5", SHADE, 1.2);

/** A kaftan patterned with the three pearls of çintemani. */
const kaftan = (cloth: string, lining: string): string =>
  fill("M-12 90h24v44h-24", lining) +
  mirrored(
    fill("M7 88c9 5 23 6 23 20v26H6", cloth) +
      line("M22 105h0m-2 3.500h0m4 0h0M22 122h0m-2 3.500h0m4 0h0", GOLD, 3),
  );

const FROGGING = line("M-8 110H8M-8 117H8M-8 124H8", GOLD, 2.2);

const king = (cloth: string, other: string): string =>
  kaftan(cloth, other) +
  FROGGING +
  mirrored(
    fill("M6 85l10 5c3 14-3 26-3 44H6", PAPER) + line("M12 98v2m-2 12v2m0 11v2", BLACK, 1.5),
  ) +
  FACE +
  mirrored(
    fill("M14 62c3 18-2 30-14.3 39V80c7 2 13-4 14.3-18", BLACK) +
      fill("M0 73c5-1 7 3 12 2-3 5-9 3-12 1", BLACK),
  ) +
  line("M-2 79h4", BOLE, 1.5) +
  fill("M-7 30c0-16 14-16 14 0", cloth) +
  line("M0 53c-7 2-12 4-15 6C-33 48-26 25 0 25s33 23 15 34c-3-2-8-4-15-6", BLACK, 1.1, PAPER) +
  mirrored(line("M0 52c5-10 13-15 22-15M0 44c4-8 9-12 15-14M8 54c4-5 10-8 16-8", "#a9b4c9", 1)) +
  fill("M0 44C-7 32-4 19 9 13 4 22 7 33 0 44", TURQUOISE) +
  dot(0, 45, 9, GOLD) +
  dot(0, 45, 4.5, cloth);

const queen = (cloth: string, other: string): string =>
  mirrored(line("M10 30c12 12 13 40 18 70H0", "#a9b4c9", 0.8, PAPER)) +
  fill("M-14 50c-7 14-6 30-3 44h34c3-14 4-30-3-44", BLACK) +
  kaftan(cloth, other) +
  fill("M-9 88H9c0 12-5 16-9 20-4-4-9-8-9-20", SKIN) +
  mirrored(line("M9 89c3 12-2 18-8 24v20", GOLD, 2.6)) +
  FACE +
  line("M-6 94h0m3 3h0m3 1h0m3-1h0m3-3h0", other, 2.8) +
  mirrored(
    fill("M0 51c3 5 9 5 15 13V50", BLACK) +
      dot(8.5, 72.5, 5, "#f0a98f") +
      dot(15, 73, 3, GOLD) +
      dot(15, 78, 4.5, TURQUOISE),
  ) +
  fill("M-4 77q2-2.5 4-1 2-1.5 4 1-4 5-8 0", BOLE) +
  fill("M-14 48l4-20q10-9 20 0l4 20", cloth) +
  fill("M-15 53l-4-17 9 6 2-9 3 4 5-11 5 11 3-4 2 9 9-6-4 17q-15-5-30 0", GOLD) +
  dot(0, 42, 6, other) +
  mirrored(dot(10, 47, 3, cloth) + dot(19, 35, 3.5, TURQUOISE)) +
  dot(0, 21, 5, GOLD);

const jack = (cloth: string, other: string): string =>
  kaftan(cloth, PAPER) +
  mirrored(line("M8 89 6 122", GOLD, 2.6)) +
  line("M0 104h0m0 6h0m0 6h0", BLACK, 2.4) +
  fill("M-17 122h34v12h-34", other) +
  line("M-13 123l4 10m3-10 4 10m3-10 4 10m3-10 4 10", PAPER, 1) +
  mirrored(dot(14.5, 67, 6, SHADE)) +
  FACE +
  mirrored(fill("M11 52h5l-2 16", BLACK) + fill("M0 73.500c4-2 7 2 11-2-1 6-8 5-11 3.5", BLACK)) +
  line("M-2.5 78.500q2.5 1.5 5 0", BOLE, 1.3) +
  moved(
    "rotate(-7 0 55)",
    fill("M-15 53l4-24q11-4 22 0l4 24", cloth) +
      fill("M-16 48q16-5 32 0v8q-16-5-32 0", GOLD) +
      line("M-11 51h0m7-1h0m8 0h0m7 1h0", other, 2.6) +
      line("M0 27c10-4 18 2 20 13", BLACK, 1.3) +
      fill("M20 38l5 15h-8", BLACK) +
      dot(20, 39, 4, GOLD),
  );

const TULIP =
  "M0 0c-9-2-6-13-10-21 4 1 6 4 7.5 8-1-5 0-8 2.5-12 2.5 4 3.5 7 2.5 12C4-17 6-20 10-21 6-13 9-2 0 0";
const CARNATION = "M0 0l-11-11 3-1-1-4 4 1v-4l3 2 2-4 2 4 3-2v4l4-1-1 4 3 1";
const SAZ = "M0 4c-9-6-9-18 6-28-2 4-1 6 1 8H4l3 6H4l2 6H3z";

const flower = (head: string, colour: string): string =>
  line("M0 0v38", LEAF, 1.5) +
  mirrored(fill("M0 37c1-10 3-17 10-23-2 8-1 18-10 23", LEAF)) +
  fill(head, colour) +
  fill("M0 4l-3-7 3 1 3-1", LEAF);

const COURT = { K: [king, SAZ], Q: [queen, CARNATION], J: [jack, TULIP] } as const;

export function court(rank: keyof typeof COURT, suit: string): string {
  const [figure, blossom] = COURT[rank];
  const cloth = isRed(suit) ? BOLE : suit === "C" ? COBALT : "#1c2a55";
  return (
    moved("translate(18 96)", flower(blossom, cloth)) +
    niche(isRed(suit) ? "#fbe3c4" : "#cdebe8", figure(cloth, suit === "H" ? COBALT : LEAF))
  );
}
