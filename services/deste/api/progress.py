"""What a list says of a game in progress, so that one can be told from another."""

from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType

from deste.domain.redact import redact
from deste.eventlog.redis.client import RedisClient
from deste.multiplayer import offers, opponents
from deste.multiplayer.offers import Offer
from deste.players.directory import Player
from deste.projections.snapshots import Snapshot


class GameProgress(Struct):
    """A game that is not over."""

    scores: Annotated[
        tuple[int, ...] | None, Meta(description="By team, as you know it. Null before the deal.")
    ]
    clock: Annotated[int | None, Meta(description="Seconds for each turn, or null for no limit.")]
    hints: Annotated[bool, Meta(description="Whether the players may ask for hints.")]
    handles: Annotated[
        list[str | None],
        Meta(description="By seat, a text that tells apart people with one name, for you alone."),
    ]
    offer: Annotated[Offer | None, Meta(description="Null unless it is an offer, as yet undealt.")]


async def progress(
    store: RedisClient, player: Player, snapshot: Snapshot
) -> GameProgress | UnsetType:
    game = snapshot.game
    if game.result:
        return UNSET
    table = redact(game, game.seat_of(player.ids)).table
    return GameProgress(
        table.running_score if table else None,
        game.clock,
        game.hints,
        [opponents.handle(player, game, seat) for seat in range(len(game.seats))],
        await offers.of(store, game),
    )
