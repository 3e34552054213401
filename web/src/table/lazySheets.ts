/** What opens over the table is not needed for the first card, so it loads later. */

import { lazy } from "../ui/lazy";
import { tableDefinitions } from "./definition";

const dealScore = () => import("./sheets/DealScoreSheet");

export const DealScoreSheet = lazy(dealScore);

export const fetchTableSheets = (): Promise<unknown> =>
  Promise.all([dealScore(), ...tableDefinitions.map((game) => game.fetchSheets())]);
