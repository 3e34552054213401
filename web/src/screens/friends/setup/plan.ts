import type { GameSettings, SeatRequest } from "../../../api/types";
import type { GameName } from "../../../domain/types";
import { GAME_NAMES } from "../../../games/registry";
import { loadLocal, oneOf, saveLocal } from "../../../lib/localStorage";
import { lastSetup, type Setup } from "../../setup/lastSetup";

export const CLOCKS = [null, 30, 120, 86_400];

/** A table for friends, as its host chooses it. `bots` are seats, counted from the host's. */
export interface Plan extends Setup {
  game: GameName;
  bots: number[];
  clock: number | null;
  hints: boolean;
}

/** The last table of this game, or else friends in every seat. */
export function lastPlan(wanted?: GameName): Plan {
  const game = wanted ?? oneOf(GAME_NAMES, loadLocal("friends").game);
  const name = `friends.${game}`;
  const { bots, clock, hints } = loadLocal(name);
  return {
    ...lastSetup(game, name),
    game,
    bots: [1, 2, 3].filter((seat) => Array.isArray(bots) && bots.includes(seat)),
    clock: oneOf(CLOCKS, clock),
    hints: hints === true,
  };
}

export function savePlan(plan: Plan): void {
  saveLocal("friends", { game: plan.game });
  saveLocal(`friends.${plan.game}`, plan);
}

/** A table for two has only the one other seat, which is the friend's. */
export const isBot = ({ players, bots }: Plan, seat: number): boolean =>
  players === 4 && bots.includes(seat);

/** One seat is always a friend's: taking the last for the computer moves the friend along. */
export function toggled(bots: number[], seat: number): number[] {
  if (bots.includes(seat)) return bots.filter((it) => it !== seat);
  return [...bots, seat].filter((it) => bots.length < 2 || it !== (seat % 3) + 1);
}

export function settingsOf(plan: Plan): GameSettings {
  const { game, options, clock, hints, level, players } = plan;
  const seatRequest = (seat: number): SeatRequest => (isBot(plan, seat) ? `bot:${level}` : "open");
  return {
    game,
    options,
    clock,
    hints,
    seats: ["me", ...[1, 2, 3].slice(0, players - 1).map(seatRequest)],
  };
}
