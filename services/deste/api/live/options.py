"""What a viewer may ask of a feed, on either transport."""

from typing import Annotated

from msgspec import Meta, Struct

from deste.api.access import seat_in
from deste.api.live.catch_up import Cursor
from deste.api.live.feed import Feed
from deste.api.live.listener import Listener
from deste.api.services import Services
from deste.domain.state import Game
from deste.players.directory import Player

_Seconds = Annotated[int, Meta(ge=1, le=30)]


class FeedOptions(Struct, frozen=True):
    after: Annotated[int, Meta(ge=0, le=2**31)] = 0
    key: str | None = None
    beat: _Seconds | None = None
    idle: _Seconds | None = None
    company: bool = False


def feed_for(
    services: Services, game: Game, player: Player | None, token: str | None, options: FeedOptions
) -> Feed:
    """`player` is None for a spectator. Raises NotFound if they have no seat."""
    seat = seat_in(game, player) if player else None
    listener = Listener(game.id, seat, counted=game.is_multiplayer, wants_signals=options.company)
    cursor = Cursor(listener, options.after, game.version, game_over=game.result is not None)
    has_clock = game.clock is not None and game.status == "playing"
    token = token if player else None
    return Feed(
        services, listener, cursor, options.key, options.beat, has_clock, token, options.idle
    )
