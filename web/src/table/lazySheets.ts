/** What opens over the table is not needed for the first card, so it comes later. */

import { lazy } from "../ui/lazy";

const dealScore = () => import("./sheets/DealScoreSheet");
const pile = () => import("../games/piles/table/PileSheet");
const skip = () => import("../games/piles/table/SkipSheet");

export const DealScoreSheet = lazy(dealScore);
export const PileSheet = lazy(pile);
export const SkipSheet = lazy(skip);

export const fetchTableSheets = (): Promise<unknown> => Promise.all([dealScore(), pile(), skip()]);
