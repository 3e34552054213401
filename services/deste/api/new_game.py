"""Creates a game for a player, once for each id and within their limits."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Any, cast

from msgspec.structs import replace

from deste.api import limits, open_games
from deste.api.request import ApiRequest
from deste.domain.decide import create
from deste.domain.events import GameCreated, Human, Open, Seat
from deste.domain.rules import GAMES
from deste.domain.state import Game
from deste.errors import Conflict
from deste.eventlog.streams import stamp
from deste.history import GameHistory
from deste.players.directory import Player
from deste.projections import invites


async def open_table(
    request: ApiRequest,
    player: Player,
    id: str,
    game: str,
    seats: Sequence[Seat],
    options: Mapping[str, object] | None,
    host: int,
    clock: int | None,
    **settings: Any,
) -> GameHistory:
    """Begins the game with this id, or finds that the same request already has.

    `settings` are any further fields of `game_created`.
    """
    services = request.services
    secret = secrets.token_hex(32)
    created = create(id, game, seats, options or {}, secret, host=host, clock=clock, **settings)
    if await services.handler.streams.exists(id):
        history, new = await services.handler.load(id), False
    else:
        await check_game_limits(request, player, created)
        invite = await invites.reserve(services.store, id) if Open() in seats else None
        history, new = await services.handler.create(
            id, stamp(None, [replace(created, invite=invite)])
        )
        if invite and invite != history.game.invite:
            await invites.release(services.store, invite)
    if not new and _settings(cast(GameCreated, history.entries[0].event)) != _settings(created):
        detail = "That Idempotency-Key was used for another game. Pick anew."
        raise Conflict("idempotency_key_reused", detail)
    return history


async def check_game_limits(request: ApiRequest, player: Player, game: Game | GameCreated) -> None:
    """Before a player takes a seat."""
    services = request.services
    await services.limits.spend(limits.NEW_GAMES, player.id)
    if services.limits.enforced:
        deals = GAMES[game.game].max_deals(game.options)
        await open_games.reserve(services.handler.streams, player, game.id)
        await services.limits.spend_deals(request.address, player.id, deals)


def _settings(created: GameCreated) -> object:
    seats = ["human" if isinstance(seat, Human) else seat for seat in created.seats]
    return created.game, created.options, created.clock, seats, created.hints, created.rated
