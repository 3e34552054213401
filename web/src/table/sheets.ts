/** What opens over the table is not needed for the first card, so it comes later. */

import { lazy } from "../shell/lazy";

export const Interval = lazy(() => import("./tally/Interval"));
export const PileSheet = lazy(() => import("./tally/PileSheet"));
export const SkipSheet = lazy(() => import("./tally/SkipSheet"));
