import { type Command, Illegal } from "./commands";
import type { GameEvent } from "./events";
import type { GameState } from "./state";
import type { CallOffReason } from "./types";

/**
 * A public table before its deal: the server gives the seats, and no player has a host's powers.
 * Null where the rules of every other table hold.
 */
export function decideAtPublicTable(
  game: GameState,
  seat: number,
  command: Command,
): GameEvent[] | null {
  if (!game.public || game.table) return null;
  const seatsOf = (kind: string) => game.seats.flatMap((it, at) => (it.kind === kind ? [at] : []));
  const [people, open] = [seatsOf("human"), seatsOf("open")];
  const alone = people.length === 1 && people[0] === seat;
  switch (command.type) {
    case "fill_seats":
      if (!open.length) return null;
      return open.map((at) => ({ type: "bot_seated", seat: at, level: command.level }));
    case "call_off": {
      const reason = command.reason ?? "by_player";
      if (reason === "by_player" && !alone) throw noHost();
      return calledOff(seat, reason);
    }
    case "seat_bot":
      throw noHost();
    case "leave":
    case "resign": {
      if (!people.includes(seat)) return null;
      const ends = alone || seatsOf("bot").length > 0;
      return [{ type: "seat_left", seat }, ...(ends ? calledOff(seat, "by_player") : [])];
    }
  }
  return null;
}

const noHost = () => new Illegal("not_the_host", "A public table has no host. You may leave it.");

const calledOff = (seat: number, reason: CallOffReason): GameEvent[] => [
  { type: "game_called_off", seat, reason },
  { type: "game_ended", scores: [0, 0], winner: null, reason: "called_off" },
];
