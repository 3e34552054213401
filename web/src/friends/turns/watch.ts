import { recall } from "../../shell/kept";
import { activeGames } from "../../sync/games";
import { hasCompany } from "../heard";

/** Starts the your-turn marks, once there is somebody else to wait for. */
export function watchTurns(): void {
  activeGames.subscribe((games) => {
    if (games?.some(hasCompany) || recall("push").on) import("./marks").catch(() => {});
  });
}
