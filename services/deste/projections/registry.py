"""Every projection. The projector, the rebuild and the audit know them only through this list."""

from collections.abc import AsyncIterator

from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient
from deste.projections.game_lists import GameLists
from deste.projections.head_to_head import HeadToHead
from deste.projections.invites import Invites
from deste.projections.offer_signals import OfferSignals
from deste.projections.preset_games import PresetGames
from deste.projections.projection import Projection
from deste.projections.ratings import Ratings
from deste.projections.regular_records import RegularRecords
from deste.projections.snapshot_projection import Snapshots
from deste.projections.streaks import Streaks
from deste.projections.turn_notifications import TurnNotifications

# A change is applied to each in turn.
PROJECTIONS: list[Projection] = [
    GameLists(),
    Streaks(),
    Ratings(),
    HeadToHead(),
    RegularRecords(),
    PresetGames(),
    Invites(),
    # After the game lists, in which a player who subscribes meanwhile finds the game.
    TurnNotifications(),
    OfferSignals(),
    # Last, since a saved snapshot marks its events as projected.
    Snapshots(),
]

_SCAN_COUNT = 200


async def stored_keys(store: RedisClient) -> AsyncIterator[list[tuple[Projection, str]]]:
    """The projections' keys in batches, each with the projection that owns it."""
    owners = {kind: projection for projection in PROJECTIONS for kind in projection.key_kinds}
    async for found in store.scan(keys.every("*"), _SCAN_COUNT):
        yield [(owners[kind], key) for key in found if (kind := keys.kind_in(key)) in owners]
