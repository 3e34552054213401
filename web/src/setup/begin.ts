import type { Settings } from "../api/types";
import type { Level } from "../rules/types";
import { navigate } from "../shell/router";
import { keepSetup } from "./last";

/** Starts a game against the computer in place of this screen, and makes it the one to repeat. */
export function startWith({ game, seats, options = {} }: Settings): void {
  const level = seats.find((seat) => seat.startsWith("bot:"))?.slice(4) as Level;
  keepSetup(game, { level, players: seats.length, options });
  navigate(`/play/${game}`, { replace: true });
}
