import { lazy } from "../../../ui/lazy";

const breakdown = () => import("./Breakdown");
const pile = () => import("./PileSheet");
const skip = () => import("./SkipSheet");

export const Breakdown = lazy(breakdown);
export const PileSheet = lazy(pile);
export const SkipSheet = lazy(skip);

export const fetchSheets = () => Promise.all([breakdown(), pile(), skip()]);
