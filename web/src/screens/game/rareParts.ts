/** Parts that a plain game against the computer lacks. Their files are listed here, not in the entry. */

import { loadPages } from "../../games/registry";

export const lobby = async () =>
  (await Promise.all([import("../friends/lobby/Lobby"), loadPages()]))[0];
export const notYours = () => import("../friends/NotYours");
export const overlay = () => import("../friends/multiplayer/Overlay");
export const ratedDeal = () => import("../rating/Dealt");
export const badge = () => import("../friends/multiplayer/Badge");
export const reactions = () => import("../friends/multiplayer/ReactionsButton");
