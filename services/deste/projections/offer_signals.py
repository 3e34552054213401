"""Tells people live that they have a seat at a new table, and what has become of a rematch.

It stores nothing. It is a projection since a signal is of use only once the game is listed.
"""

from contextlib import suppress

from deste.domain.offers import is_offer
from deste.domain.state import Game
from deste.errors import Damaged
from deste.eventlog import keys
from deste.eventlog.pubsub import Signal, publish
from deste.eventlog.redis.client import RedisClient
from deste.players.directory import Players
from deste.projections import game_lists
from deste.projections.change import Change
from deste.projections.projection import Projection
from deste.projections.snapshots import Snapshot

SEATED = "seated"
"""Published under a player's id, in place of a game's."""
REMATCH = "rematch"

_MOST_GAMES = 200


class OfferSignals(Projection):
    async def apply(self, store: RedisClient, change: Change) -> None:
        before, game = change.before and change.before.game, change.after.game
        if change.rebuilding or game.offline or not game.is_multiplayer:
            return
        if not game.result:
            for player in {*game.people.values()} - {*(before.people.values() if before else ())}:
                with suppress(Damaged):
                    if person := await Players(store).by_id(player):
                        await publish(store, Signal(person.id, SEATED, {}))
        unanswered = not before or before.status == "cutting"
        if is_offer(game) and unanswered and (earlier := await game_before(store, game)):
            await publish(store, Signal(earlier, REMATCH, rematch_state(game)))

    async def check(self, store: RedisClient, snapshot: Snapshot) -> list[str]:
        return []


def rematch_id(id: str, game: Game) -> str:
    """The id of the rematch of game `id`, given either of the two games for their people."""
    # Others don't know a player's id, so nobody can upload a game under this one first.
    return keys.new_id("rematch", id, *game.people.values())


def rematch_state(sequel: Game) -> dict[str, object]:
    return {
        "id": sequel.id,
        "by": sequel.host,
        "status": sequel.status,
        "uncut": sequel.uncut if sequel.status == "cutting" else (),
        "called_off": sequel.result is not None and sequel.result.reason == "called_off",
    }


async def game_before(store: RedisClient, sequel: Game) -> str | None:
    """The id of the game whose rematch this is, if that is among its host's recent ones."""
    host = [sequel.people[sequel.host]]
    labels = await game_lists.page(
        store, host, [sequel.game], game_lists.LIST_NAMES, None, _MOST_GAMES
    )
    ids = map(game_lists.id_in, labels)
    return next((id for id in ids if rematch_id(id, sequel) == sequel.id), None)
