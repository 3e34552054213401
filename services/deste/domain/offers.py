"""Which tables are offers, and whose cuts they wait for."""

from deste.domain.state import Game


def is_offer(game: Game) -> bool:
    """A rematch or an invitation: its host seated the others, who came by no code or queue."""
    return game.is_multiplayer and game.invite is None and not (game.public or game.offline)


def awaited_cuts(game: Game) -> tuple[int, ...]:
    """The host of a timed offer is awaited last, since the last cut starts the clock."""
    guests = tuple(seat for seat in game.uncut if seat != game.host)
    return guests if guests and game.clock and is_offer(game) else game.uncut
