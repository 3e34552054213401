/** A review's numbers as the screen gives them. */

import { number } from "../i18n/format";

/** A change of chances: "−12%", "+4%". */
export const change = (share: number): string =>
  number(share, { style: "percent", signDisplay: "exceptZero" }).replace("-", "−");
