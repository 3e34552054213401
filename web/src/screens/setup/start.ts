import type { GameSettings } from "../../api/types";
import type { Level } from "../../domain/types";
import { navigate } from "../../lib/router";
import { lastSetup, saveSetup } from "./lastSetup";

/** Starts a game against the computer in place of this screen, and makes it the one to repeat. */
export function startWith({ game, seats, options = {}, regular, rated }: GameSettings): void {
  const level = seats.find((seat) => seat.startsWith("bot:"))?.slice(4) as Level;
  // The player's own rules are kept for their next game that is not rated.
  const terms = rated ? { rated, options: lastSetup(game).options } : { options };
  saveSetup(game, { level, players: seats.length, ...terms, regular: regular ?? undefined });
  navigate(`/play/${game}`, { replace: true });
}
