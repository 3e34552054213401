"""The two things that only a server does to a rated game: rate its deal, and end it when idle."""

from deste.domain import commands as c
from deste.domain import events as e
from deste.domain.state import Game
from deste.errors import Illegal
from deste.event import Event

MAX_RATING = 4000


def decide_rating(game: Game, command: c.DecideRating) -> list[Event]:
    if not game.rated or game.ratings or game.table is None or game.moves:
        raise Illegal("cannot_rate", "A rated game is decided on once, as it is dealt.")
    ratings, deviations = command.ratings, command.deviations
    wanted = len(game.seats) if command.counts else 0
    in_range = all(0 <= it <= MAX_RATING for it in (*ratings, *deviations))
    if not (len(ratings) == len(deviations) == wanted and in_range):
        raise Illegal("cannot_rate", "A game that counts has a rating for each seat.")
    return [e.RatingDecided(command.counts, ratings, deviations)]


def can_idle_out(game: Game) -> bool:
    """A table with a clock, or with other people, has its own ways to deal with absence."""
    alone = game.clock is None and not game.is_multiplayer
    return game.rated and alone and game.turn in game.people


def require_idle(game: Game, seat: int) -> None:
    if not can_idle_out(game) or seat != game.turn:
        raise Illegal("cannot_rate", "Only the seat on turn in a rated game can lose by waiting.")
