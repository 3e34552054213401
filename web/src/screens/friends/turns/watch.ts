import { loadLocal } from "../../../lib/localStorage";
import { activeGames } from "../../../sync/games";
import { isMultiplayer } from "../liveStatus";

/** Starts the your-turn marks, once there is somebody else to wait for. */
export function watchTurns(): void {
  activeGames.subscribe((games) => {
    if (games?.some(isMultiplayer) || loadLocal("push").on) import("./indicators").catch(() => {});
  });
}
