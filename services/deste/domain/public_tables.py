"""A public table before its deal. The server gives the seats, and no player has a host's powers."""

from deste.domain import commands as c
from deste.domain import events as e
from deste.domain.state import Game
from deste.errors import Illegal
from deste.event import Event

CLOCK_SECONDS = 30
CUT_SECONDS = 12
IDLE_SECONDS = 30
"""How long open seats are waited for after anybody at the table last asked."""


def decide(game: Game, seat: int, command: c.Command) -> list[Event] | None:
    """None where the rules of every other table hold."""
    if not game.public or game.table:
        return None
    people = game.people
    match command:
        case c.FillSeats(level) if game.status == "waiting":
            return [e.BotSeated(at, level) for at, it in enumerate(game.seats) if it == e.Open()]
        case c.CallOff(reason) if reason != "by_player" or list(people) == [seat]:
            return _called_off(seat, reason)
        case c.CallOff() | c.SeatBot():
            raise Illegal("not_the_host", "A public table has no host. You may leave it.")
        case c.Leave() | c.Resign() if seat in people:
            # Whoever took the seat next would not have agreed to the computer.
            ends = len(people) == 1 or any(isinstance(it, e.Bot) for it in game.seats)
            return [e.SeatLeft(seat), *(_called_off(seat, "by_player") if ends else ())]
    return None


def is_undealt(game: Game) -> bool:
    """Such a table is no game of anybody's, and is in no list. It holds for a snapshot too."""
    if game.result:
        return game.public and game.result.reason == "called_off"
    return game.public and (game.status == "waiting" or bool(game.uncut))


def _called_off(seat: int, reason: c.CallOffReason) -> list[Event]:
    return [e.GameCalledOff(seat, reason), e.GameEnded((0, 0), None, "called_off")]
