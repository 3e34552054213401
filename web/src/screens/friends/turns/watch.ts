import { isMultiplayer } from "../../../domain/seats";
import { loadLocal } from "../../../lib/localStorage";
import { activeGames } from "../../../sync/games";

/** Loads the turn indicators once there is a multiplayer game, or push is on. */
export function watchTurns(): void {
  activeGames.subscribe((games) => {
    if (games?.some((game) => game.clock)) import("../absence/CallToTable").catch(() => {});
    if (games?.some(isMultiplayer) || loadLocal("push").on) import("./indicators").catch(() => {});
  });
}
