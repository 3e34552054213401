"""Whom a game waits for, and for how long."""

from deste.domain import public_tables
from deste.domain.events import Bot, Human
from deste.domain.rated import can_idle_out
from deste.domain.state import Game

INVITE_SECONDS = 7 * 24 * 3600
CUT_SECONDS = 24 * 3600
LEAST_CUT_SECONDS = 120
AWAY_SECONDS = 3 * 24 * 3600
IDLE_SECONDS = 24 * 3600


def bot_to_move(game: Game) -> bool:
    """The computer also moves at once for a person who is away from a game with a clock."""
    if (turn := game.turn) is None:
        return False
    return isinstance(game.seats[turn], Bot) or (turn in game.away and game.clock is not None)


def timeout_seconds(game: Game) -> int | None:
    """How many seconds the table waits for people at this point, or None for ever."""
    match game.status:
        case "waiting":
            return public_tables.IDLE_SECONDS if game.public else INVITE_SECONDS
        case "cutting" if game.public:
            return public_tables.CUT_SECONDS
        case "cutting" if sum(isinstance(seat, Human) for seat in game.seats) > 1:
            return max(game.clock or CUT_SECONDS, LEAST_CUT_SECONDS)
        case "playing" if can_idle_out(game):
            return IDLE_SECONDS
        case "playing" if not bot_to_move(game) and game.turn not in game.away:
            return game.clock or (AWAY_SECONDS if game.is_multiplayer else None)
    return None
