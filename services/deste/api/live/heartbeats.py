"""How far heartbeats may slow down. A dead connection goes unnoticed until the next one is due."""

from deste.domain import public_tables
from deste.domain.state import Game
from deste.domain.timeouts import bot_to_move

_BEATS_A_DEADLINE = 30


def longest_gap(game: Game, seat: int | None, idle: int) -> int:
    """The seconds for one viewer, who has asked for at most `idle`. A spectator risks nothing."""
    if seat is None or game.result:
        return idle
    if bot_to_move(game):
        return 1
    if game.public and game.status != "playing":
        to_act: int | None = public_tables.CUT_SECONDS
    else:
        to_act = None if game.status == "waiting" else game.clock
    return max(min(idle, to_act // _BEATS_A_DEADLINE), 1) if to_act else idle
