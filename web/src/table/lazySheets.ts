/** What opens over the table is not needed for the first card, so it loads later. */

import { lazy } from "../ui/lazy";
import { tableDefinitions } from "./definition";

/** Holds a sheet back until the breakdown is there too, which would otherwise move its buttons. */
export const withBreakdown = <T>(sheet: Promise<T>): Promise<T> =>
  Promise.allSettled([sheet, ...tableDefinitions.map((game) => game.fetchSheets())]).then(
    () => sheet,
  );

export const DealScoreSheet = lazy(() => withBreakdown(import("./sheets/DealScoreSheet")));

export const fetchTableSheets = DealScoreSheet.load;
