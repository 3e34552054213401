"""Who may read a game, and from which seat. To anyone else, the game doesn't exist."""

from deste.api import limits
from deste.api.address import client_address
from deste.api.auth import Client, authenticate
from deste.api.services import Services
from deste.domain.state import Game
from deste.handler import no_such_game
from deste.players.directory import Player
from deste.projections import snapshots


async def viewer(services: Services, client: Client, id: str, key: str | None) -> Player | None:
    """A player, whose seat has yet to be checked, or None for a spectator with a valid key."""
    if key is None:
        return await authenticate(services, client)
    await services.limits.spend(limits.ADDRESS_REQUESTS, client_address(client.scope))
    if not await services.shares.is_valid(id, key):
        raise no_such_game()
    return None


def seat_in(game: Game, player: Player) -> int:
    seat = game.seat_of(player.ids)
    if seat is None:
        raise no_such_game()
    return seat


async def current_game(services: Services, id: str) -> Game:
    """From the handler's cache, or else from the snapshot while the game is in play."""
    handler = services.handler
    if not handler.is_cached(id):
        snapshot = await snapshots.current(handler.streams, id)
        if snapshot and not snapshot.game.result:
            return snapshot.game
    return (await handler.load(id)).game
