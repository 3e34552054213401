"""Which tables are offers."""

from deste.domain.state import Game


def is_offer(game: Game) -> bool:
    """A rematch or an invitation: its host seated the others, who came by no code or queue."""
    return game.is_multiplayer and game.invite is None and not (game.public or game.offline)
