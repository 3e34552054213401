/** Each character in a niche, like a court card. A name plate shows the head alone. */

import type { Character } from "../../domain/cast";
import { dot, LEAF, SHADE, SKIN } from "../../ui/cards/courts";
import {
  BLACK,
  BOLE,
  COBALT,
  fill,
  GOLD,
  line,
  mirrored,
  moved,
  PAPER,
  TURQUOISE,
} from "../../ui/cards/drawing";
import {
  CHEEK,
  CHESTNUT,
  coat,
  EYE,
  GLASS,
  GREY,
  head,
  LASHES,
  lips,
  NAVY,
  ring,
  SILVER,
} from "./features";

const FAIR = [SKIN, SHADE];
const OLIVE = ["#e9b98a", "#c8915f"];
const TANNED = ["#d9a06f", "#b47847"];
const PLUM = "#6d2a63";

const ece =
  fill("M-17 66c-5-34 39-34 34 0l-3 10h-28", CHESTNUT) +
  coat(TURQUOISE, PAPER) +
  fill("M-13 104h26v30h-26", COBALT) +
  mirrored(line("M11 104l2-12", COBALT, 3) + dot(10, 107, 2.6, GOLD)) +
  head(FAIR, "oval") +
  mirrored(
    line("M16 75h0m1.5 6h0m1 6h0m.5 6h0", CHESTNUT, 7.5) +
      fill("M19 97l4 11-4-2-4 2", CHESTNUT) +
      fill("M19 98l-5-3v6l10-6v6", BOLE) +
      line("M3.5 59.5q4-2.5 7 0", CHESTNUT, 1.2) +
      EYE +
      line("M6.5 70.5h0m3.5.5h0m-2 2h0", "#c97b4a", 1.2),
  ) +
  fill("M-15 63c-4-26 34-26 30 0-2-5-5-9-7-12-5 5-14 6-19 5", CHESTNUT) +
  line("M-16 53c4-14 28-14 32 0", BOLE, 3.4) +
  moved(
    "translate(10 45)rotate(35)",
    mirrored(fill("M0 0l8-5q2 5 0 9", BOLE)) + dot(0, 0, 4, GOLD),
  ) +
  line("M-4.5 76h9q-1 4.5-4.5 4.5t-4.5-4.5", BOLE, 1, PAPER) +
  moved("translate(0 127)", GLASS);

const nuri =
  coat("#8a5a2b", PAPER) +
  line("M0 116h0m0 7h0m0 7h0", GOLD, 2.6) +
  head(FAIR, "round") +
  fill("M-11 85q11 7 22 0l2 7q-13 8-26 0", BOLE) +
  fill("M3 93h9l2 25h-9", BOLE) +
  line("M4.5 106h8m-7.5 5h8", PAPER, 1.4) +
  mirrored(
    fill("M11 54h5l-1 12-3-3", SILVER) +
      line("M3 60q5-1 8.5 2", PAPER, 2.4) +
      line("M3.5 65.5q3.5 3 7.5 0", BLACK, 1.1) +
      CHEEK +
      line("M0 73c6-2 10 2 11 8-5 0-9-1-11-4", GREY, 0.6, PAPER),
  ) +
  dot(0, 71, 5.5, "#eba587") +
  dot(0, 80.5, 2.6, "#8c3b2a") +
  moved(
    "rotate(7 0 55)",
    fill("M-16 55c-9-6-4-19 16-19s25 13 16 19", "#56627a") +
      line("M-12 41v10M-4 38.5v11M4 38.5v11M12 41v10M-17 46q17-5 34 0", "#7c89a3", 0.8) +
      fill("M-17 55q17-11 34 0-2 3-6 2-11-2-22 0-4 1-6-2", NAVY) +
      dot(0, 36, 3, NAVY),
  ) +
  line("M2 27h4l-4 5h4M-7 22h3l-3 4h3", COBALT, 1);

const naz =
  mirrored(fill("M0 44h14c9 10 4 18 9 26s-2 12 1 20c-6 6-16 4-24 2", BLACK)) +
  coat(PLUM, GOLD) +
  mirrored(line("M22 104h0m-2 3.5h0m4 0h0M22 122h0m-2 3.5h0m4 0h0", GOLD, 3)) +
  head(OLIVE, "oval") +
  line("M-7 90q7 12 14 0", GOLD, 1) +
  dot(0, 98, 7, COBALT) +
  dot(0, 98, 4, PAPER) +
  dot(0, 98, 2, BLACK) +
  mirrored(line("M3 61q5-4.5 9-.5", BLACK, 1.2) + EYE + LASHES + ring(16, 75, 4.2, GOLD, 1.5)) +
  lips() +
  dot(7, 75, 1.3, BLACK) +
  fill("M-16 61c-6-32 38-32 32 0-5-10-27-10-32 0", BOLE) +
  fill("M13 43c2-9 8-10 12-8-1 5-4 8-8 9 5-1 9 2 10 6-5 2-10 0-14-7", BOLE) +
  line("M-8 44h0M0 41h0M8 44h0", PAPER, 2) +
  line("M-15 56q15-13 30 0", GOLD, 1.4) +
  mirrored(line("M0 53h0m5.5.6h0m5 2.2h0", GOLD, 3.6)) +
  ring(8, 119, 3, PAPER, 1.4) +
  fill("M-7 114H7c0 8-2 11-7 11s-7-3-7-11M-11 126h22q-3 3-11 3t-11-3", PAPER) +
  line("M-6 114H6", CHESTNUT, 2) +
  line("M-3 120h0m3 0h0m3 0h0", COBALT, 1.8);

const sami =
  coat(PAPER, COBALT) +
  mirrored(line("M7 87c9 5 23 6 23 20M7 87l6 12-5 2L0 118v16", GREY, 0.9)) +
  line("M16 114v-11", BLACK, 2) +
  line("M16 103h4.5m0 2.2H16m0 2.2h4.5m0 2.2H16m0 2.2h4.5", BLACK, 1) +
  line("M12 114h12v10H12z", GREY, 0.9, PAPER) +
  head(OLIVE, "oval") +
  mirrored(fill("M0 95l8-4v9", BOLE)) +
  dot(0, 95, 3.6, BOLE) +
  fill(
    "M-15 66c-5-12-4-20 2-23 1-10 17-14 30-7-1 2-2 3-3 4 6 5 4 16 1 26l-3-13c-6-4-16 1-24-2",
    BLACK,
  ) +
  line("M-9 45c4-6 12-8 19-6M-3 47c4-3 9-4 14-3", "#5a6b99", 1) +
  mirrored(EYE) +
  line("M3 58.5q4-4 8-.5M-3 60.5q-4-2.5-8 0", BLACK, 1.6) +
  line("M-4 78q4 5 8 0z", BOLE, 0.9, PAPER) +
  mirrored(fill("M0 73c4-2 7 2 11 1 2-.5 2-3 .5-4 4 0 5 6 0 7.5C7 79 3 77 0 75.5", BLACK));

const eleni =
  fill("M-19 78c-6-20-1-39 19-39s25 19 19 39c-5 5-33 5-38 0", "#a8431f") +
  coat(LEAF, LEAF) +
  head(FAIR, "oval") +
  mirrored(fill("M0 95l7-9 6 4c0 8-8 11-13 5", PAPER)) +
  line("M-11 89c-5 10-3 26-3 40M11 89c5 10 3 20 3 31", GOLD, 4.4) +
  line("M-16 101h2m-2 5h2m-2 5h2m-2 5h2m-2 5h2M14 101h2m-2 5h2m-2 5h2m-2 5h2", BLACK, 0.7) +
  line("M0 105h0m0 7h0m0 7h0", PAPER, 2.4) +
  fill("M-15 66c-4-30 34-30 30 0-1-6-2-9-4-11-7 1-15 1-22 0-2 2-3 5-4 11", "#a8431f") +
  line("M-10 52q1-7 6-10M-2 52q0-6 2-10M7 52q0-6-2-10", "#7d2d14", 0.8) +
  line("M11 47l9-10M13 49l10-5", GREY, 1) +
  dot(20, 37, 3.6, TURQUOISE) +
  dot(23, 44, 3.6, GOLD) +
  mirrored(EYE + line("M0 64h2c2-4 8-2 12.5-4 0 7-3 10-7 10S2 67 2 64", NAVY, 1.4)) +
  fill("M-5 75.8q5 1.4 10 0-1.5 4.4-5 4.4t-5-4.4", BOLE);

const riza =
  coat(NAVY, PAPER) +
  mirrored(line("M7 114h0m0 9h0", GOLD, 3.2) + line("M16 93l11 6", GOLD, 3.6)) +
  head(TANNED, "round") +
  mirrored(
    line("M15 63c6 18-2 33-15 37V81c7 1 13-5 15-18", GREY, 0.6, SILVER) +
      fill("M-.5 82H2v17H-.5", SILVER) +
      line("M5 87l-1 6m7-11-2 7", GREY, 0.8) +
      line("M0 73c5-2 8 2 13 2-3 5-10 4-13 1.5", GREY, 0.6, PAPER) +
      EYE +
      line("M3 61.5l8.5-1", PAPER, 2.6),
  ) +
  line("M-2 79.5h4", BOLE, 1.5) +
  line("M-15 49c-15-7-6-15 15-16 21 1 30 9 15 16", GREY, 0.8, PAPER) +
  fill("M-16 47q16-4 32 0v7h-32", NAVY) +
  fill("M-17 54q17-4 34 0-5 5-17 5t-17-5", BLACK) +
  line("M-15 53q15-3 30 0", GOLD, 1.2) +
  dot(0, 43, 11, NAVY) +
  line("M0 39.5v7M-2 41.5h4M-3.2 44q3.2 5 6.4 0", GOLD, 1.1);

const cemil =
  fill("M7 87c9 5 23 6 23 20v27h-60v-27c0-14 14-15 23-20", "#c9d6f0") +
  mirrored(fill("M9 88l10 4c-2 12 0 20 3 26v16H-.2v-22", "#7a2339")) +
  line("M0 116h0m0 6h0m0 6h0", GOLD, 2.2) +
  line("M0 116q5 8 11 2", GOLD, 0.9) +
  ring(13, 112, 5.5, GOLD, 1.6, PAPER) +
  line("M13 108.5V112l2.5 1.5", BLACK, 0.9) +
  mirrored(line("M11 50c7-3 7 2 10 2-1 3 1 5 1 7-3 1-2 5-8 6", GREY, 0.7, PAPER)) +
  head(FAIR, "long") +
  fill("M-2 96h4l1.5 11L0 112l-3.5-5", NAVY) +
  mirrored(fill("M0 96l7-10 3 3-3 11", PAPER)) +
  line("M-6 49q6-2 12 0M-7 52.5q7-2 14 0", SHADE, 0.9) +
  mirrored(EYE) +
  line("M-3 60q-4-3-8 0M3 57q4-3 8 0", "#7c89a3", 1.8) +
  ring(7, 65, 5.6, BLACK, 2.6, "#cdebe8") +
  ring(7, 65, 4.2, GOLD, 0.9) +
  dot(7, 65, 4.6, BLACK) +
  dot(8, 64, 1.4, PAPER) +
  mirrored(fill("M0 73.5q5-1.5 7.5 3.5-4.5 1-7.5-1", "#7c89a3")) +
  line("M-2.5 78.5q2.5 1.5 5 0", BOLE, 1.2) +
  fill("M-4 82q4-1.5 8 0L0 92", "#7c89a3");

const leman =
  ring(0, 37, 8, GREY, 0.8, SILVER) +
  line("M-15 68c-14-34 44-42 31 0", GREY, 0.8, SILVER) +
  coat(BLACK, PAPER) +
  mirrored(line("M7 88l7-8 6 3-5 16-6 35H4l3-30z", GOLD, 1.2, BOLE)) +
  head(FAIR, "oval") +
  line("M-6 90h0m2.5 3h0m3.5 1h0m3.5-1h0M6 90h0", PAPER, 3) +
  line("M-15 64c-8-30 36-32 30 0C13 57 9 55 5 49c-5 6-16 5-20 15", GREY, 0.8, SILVER) +
  line("M4 45c-5 4-12 4-16 10M7 46q5 3 7 9M-4 34q4-3 8 0", GREY, 0.8) +
  mirrored(
    EYE +
      line("M3 64.5q4-2.5 8.5 0", BLACK, 1.1) +
      dot(15, 72, 4.4, GOLD) +
      dot(15, 72, 2.8, PAPER) +
      line("M5 73q2 2 2 5", SHADE, 0.8),
  ) +
  line("M3 60q5-5 9-1M-3 61q-4-2.5-8-.5", "#56627a", 1.2) +
  lips("#8f1f2c") +
  dot(0, 106, 6, GOLD) +
  dot(0, 106, 3.4, TURQUOISE);

const asim =
  coat(COBALT, PAPER) +
  line("M0 120h0m0 7h0", GOLD, 2.6) +
  fill("M-26 95l13-6c3 10 2 22 1 32h-12", PAPER) +
  line("M-24 112h12m-12 4h12", BOLE, 1.4) +
  head(OLIVE, "round") +
  mirrored(
    fill("M11 49c6 2 7 9 4 17l-2-3", BLACK) +
      line("M3 60q4-3 8.5 0", BLACK, 2.4) +
      line("M3.5 66q3.5-3.5 7.5 0", BLACK, 1.3) +
      dot(10, 71, 5, "#e59873"),
  ) +
  line("M-6 48q3-2 7-2", "#f8dcbc", 1.4) +
  fill("M-5 77H5q-1 5.5-5 5.5T-5 77", "#8c3b2a") +
  mirrored(fill("M-.2 72.5c6-2.5 11 1 13 7-5 1-10-1-13-2.5", BLACK)) +
  moved("translate(15 122)", GLASS);

/** Each one's ground, and the figure on it. */
export const PORTRAITS: Record<Character, [string, string]> = {
  ece: ["#fbe3c4", ece],
  nuri: ["#cdebe8", nuri],
  naz: ["#f8dc96", naz],
  sami: ["#a9dcd6", sami],
  eleni: ["#dfe7f8", eleni],
  riza: ["#8fc1e8", riza],
  cemil: ["#b9d8a8", cemil],
  leman: ["#e9b9b4", leman],
  asim: ["#f6c98a", asim],
};
