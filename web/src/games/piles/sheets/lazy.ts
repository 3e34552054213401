import { lazy } from "../../../ui/lazy";

export const Breakdown = lazy(() => import("./Breakdown"));
export const PileSheet = lazy(() => import("./PileSheet"));
export const SkipSheet = lazy(() => import("./SkipSheet"));

export const fetchSheets = () =>
  Promise.all([Breakdown.load(), PileSheet.load(), SkipSheet.load()]);
