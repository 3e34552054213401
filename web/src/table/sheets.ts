/** What opens over the table is not needed for the first card, so it comes later. */

import { lazy } from "../shell/lazy";

const interval = () => import("./tally/Interval");
const pile = () => import("./tally/PileSheet");
const skip = () => import("./tally/SkipSheet");

export const Interval = lazy(interval);
export const PileSheet = lazy(pile);
export const SkipSheet = lazy(skip);

export const fetchTableSheets = (): Promise<unknown> => Promise.all([interval(), pile(), skip()]);
