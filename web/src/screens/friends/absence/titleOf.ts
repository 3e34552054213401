import { gameOf } from "../../../games/registry";
import { list } from "../../../lib/i18n/format";
import type { Summary } from "../../../sync/games";
import { isolatedName } from "../names";
import { t } from "./strings";

/** The game, and the other people in it. */
export function titleOf({ game, seats, you }: Summary): string {
  const others = seats.filter((seat, at) => seat.kind === "human" && at !== you);
  return t.gameWith(gameOf(game).title, list(others.map((seat) => isolatedName(seat, seats))));
}
