import type { GameSettings } from "../../api/types";
import type { Level } from "../../domain/types";
import { navigate } from "../../lib/router";
import { saveSetup } from "./lastSetup";

/** Starts a game against the computer in place of this screen, and makes it the one to repeat. */
export function startWith({ game, seats, options = {}, regular }: GameSettings): void {
  const level = seats.find((seat) => seat.startsWith("bot:"))?.slice(4) as Level;
  saveSetup(game, { level, players: seats.length, options, regular: regular ?? undefined });
  navigate(`/play/${game}`, { replace: true });
}
