/** The policy network's weights, which the build takes from the server's own file. */

import npy from "../../../../../../services/deste/games/piles/bots/policy_network.npy?url&inline";

/** The numbers in a row: one for each hidden unit. */
export const WIDTH = 64;

/** A rating of 1 in training is this many here. */
export const RATING_UNIT = 256 ** 2;

// The first row of each feature. Where a feature has two runs, the second is for our own colour.
export const PLAY_OUTPUT = 0;
export const SKIP_OUTPUT = 1;
export const OUTPUTS = 2;
export const SKIPPING = SKIP_OUTPUT + 1;
export const ROUND = SKIPPING + 1;
export const PLACE = ROUND + 10;
export const RIVALS = PLACE + 2 * 4;
export const COVER = RIVALS + 4;
export const HOLDING = COVER + 2;
export const BEST = HOLDING + 2 * 13;
export const FORFEIT = BEST + 14;
export const COURTS = FORFEIT + 24;
export const ACES = COURTS + 2 * 7;
export const HELD_STAKES = ACES + 2 * 3;
export const WON = HELD_STAKES + 2 * 24;
export const LOST = WON + 2 * 40;
export const GUARD = LOST + 2 * 40;
export const THREAT = GUARD + 2 * 16;
export const SUPPORT = THREAT + 2 * 12;
export const NEAR_OURS = SUPPORT + 3 * 9;
export const NEAR_THEIRS = NEAR_OURS + 2 * 16;
export const CARD = NEAR_THEIRS + 2 * 16;
export const NEW_GUARD = CARD + 2 * 13;
export const NEW_THREAT = NEW_GUARD + 4 * 16;
export const LEFT_BEST = NEW_THREAT + 2 * 12;
const LEARNED = LEFT_BEST + 14;

// Rows that follow the learned ones: zeros, and sums for the table, a card and each of 12 piles.
export const ZERO = LEARNED;
export const TABLE_SUM = ZERO + 1;
export const CARD_SUM = TABLE_SUM + 1;
export const PILE_SUMS = CARD_SUM + 1;
const ROWS = PILE_SUMS + 12;

export const inlinedBytes = (dataUrl: string): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(atob(dataUrl.split(",")[1]), (byte) => byte.charCodeAt(0));

/** Every row. The file is a header, and then the learned rows as little-endian 16-bit integers. */
export function loadRows(): Int16Array {
  const rows = new Int16Array(ROWS * WIDTH);
  rows.set(new Int16Array(inlinedBytes(npy).slice(-2 * LEARNED * WIDTH).buffer));
  return rows;
}
