"""Routes for players: making one, their statistics, and linking a device."""

import asyncio
from typing import Annotated

from litestar import Response, get, patch, post
from msgspec import Meta, Struct

from deste.api import limits
from deste.api.consistency import await_projector
from deste.api.fields import TypedCode
from deste.api.request import ApiRequest
from deste.domain.rules import GAMES
from deste.players.directory import LINK_SECONDS, Player
from deste.players.names import MAX_LENGTH
from deste.projections import streaks
from deste.projections.streaks import Stats

Name = Annotated[str, Meta(max_length=MAX_LENGTH)]


class NewPlayer(Struct):
    name: Name | None = None


class NewName(Struct):
    name: Name


class NewDevice(Struct):
    code: TypedCode


class Credentials(Struct):
    id: str
    name: str
    token: str


class Me(Struct):
    id: str
    name: str
    has_recovery_key: bool
    stats: dict[str, Stats]


class LinkCode(Struct):
    code: str
    expires_in: int


class RecoveryKey(Struct):
    key: str


@post("/players", summary="Make a player", security=[{}])
async def create_player(request: ApiRequest, data: NewPlayer) -> Response[Credentials]:
    await request.count_request()
    await request.services.limits.spend(limits.NEW_PLAYERS, request.address)
    return _credentials(request, *await request.services.players.create(data.name))


@get("/me", summary="Your name and statistics")
async def me(request: ApiRequest) -> Response[Me]:
    player = await request.player(fresh=True)
    return Response(await _me(request, player), cookies=[request.cookie_for(request.token or "")])


@patch("/me", summary="Change your name")
async def rename(request: ApiRequest, data: NewName) -> Me:
    await request.services.players.rename(await _player_to_change(request), data.name)
    return await _me(request, await request.player(fresh=True))


@post("/me/links", summary="A short-lived code that links one more device")
async def create_link(request: ApiRequest) -> LinkCode:
    code = await request.services.players.new_link_code(await _player_to_change(request))
    return LinkCode(code, LINK_SECONDS)


@post("/me/recovery-key", summary="A key for a lost phone, in place of any earlier one")
async def create_recovery_key(request: ApiRequest) -> RecoveryKey:
    return RecoveryKey(
        await request.services.players.new_recovery_key(await _player_to_change(request))
    )


@post("/devices", summary="Become the player of a link code or recovery key", security=[{}])
async def add_device(request: ApiRequest, data: NewDevice) -> Response[Credentials]:
    current = await request.player_if_known()
    async with request.services.limits.code_attempt(
        request.address, current.id if current else None
    ):
        return _credentials(request, *await request.services.players.add_device(data.code, current))


def _credentials(request: ApiRequest, player: Player, token: str) -> Response[Credentials]:
    return Response(Credentials(player.id, player.name, token), cookies=[request.cookie_for(token)])


async def _player_to_change(request: ApiRequest) -> Player:
    player = await request.player(fresh=True)
    await request.services.limits.spend(limits.ACCOUNT_CHANGES, player.id)
    return player


async def _me(request: ApiRequest, player: Player) -> Me:
    await await_projector(request)
    store = request.services.store
    stats = await asyncio.gather(*(streaks.stats(store, player.ids, game) for game in GAMES))
    return Me(player.id, player.name, player.has_recovery_key, dict(zip(GAMES, stats, strict=True)))


ROUTES = (create_player, me, rename, create_link, create_recovery_key, add_device)
