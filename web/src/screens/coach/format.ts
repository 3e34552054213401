/** A review's numbers as the screen gives them. */

import { number } from "../../lib/i18n/format";

/** A change of chances: "−12%", "+4%". */
export const signedPercent = (share: number): string =>
  number(share, { style: "percent", signDisplay: "exceptZero" }).replace("-", "−");
