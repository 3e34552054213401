"""Routes for players: making one, their statistics, and linking a device."""

import asyncio
from contextlib import suppress
from typing import Annotated

from litestar import Response, get, patch, post
from msgspec import Meta, Struct
from msgspec.structs import replace

from deste.api import limits
from deste.api.consistency import await_projector
from deste.api.fields import TypedCode
from deste.api.rated_games import rating_of
from deste.api.request import ApiRequest
from deste.domain.public import DeclaredBot
from deste.domain.rules import GAMES
from deste.errors import Conflict, StoreUnavailable
from deste.players import codes, devices
from deste.players.directory import LINK_SECONDS, Player, issuer_of
from deste.players.labels import label_for
from deste.players.names import MAX_LENGTH
from deste.projections import game_lists, regular_records, snapshots, streaks
from deste.projections.regular_records import RegularRecord
from deste.projections.streaks import Stats

SIGN_INS = limits.Rate("sign_ins", 600, 3600, label="sign-ins")

Name = Annotated[str, Meta(max_length=MAX_LENGTH)]


class NewPlayer(Struct):
    name: Name | None = None
    bot: Annotated[
        bool,
        Meta(
            description="Declares for good that a program plays. It is shown as a bot, "
            "and stays out of quick matches, ratings and rankings."
        ),
    ] = False


class NewName(Struct):
    name: Name


class NewDevice(Struct):
    code: TypedCode


class Credentials(Struct):
    id: str
    name: str
    token: str


class Me(Struct, omit_defaults=True):
    id: str
    name: str
    has_recovery_key: bool
    stats: dict[str, Stats]
    bot: DeclaredBot = False
    regulars: Annotated[
        dict[str, dict[str, RegularRecord]],
        Meta(description="Your record by game and regular. Those never played are left out."),
    ] = {}


class LinkCode(Struct):
    code: str
    expires_in: int


class RecoveryKey(Struct):
    key: str


@post("/players", summary="Make a player", security=[{}])
async def create_player(request: ApiRequest, data: NewPlayer) -> Response[Credentials]:
    return _credentials(request, *await new_player(request, data))


async def new_player(request: ApiRequest, data: NewPlayer) -> tuple[Player, str]:
    """The player and their token."""
    await request.count_request()
    await request.services.limits.spend(limits.NEW_PLAYERS, request.address)
    return await request.services.players.create(data.name, _label(request), bot=data.bot)


@get("/me", summary="Your name and statistics")
async def me(request: ApiRequest) -> Response[Me]:
    player, token = await request.player(fresh=True), request.token or ""
    with suppress(StoreUnavailable):
        await devices.fill_label(
            request.services.players, issuer_of(token), codes.fingerprint(token), _label(request)
        )
    return Response(await _me(request, player), cookies=[request.cookie_for(token)])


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
    services, current = request.services, await request.player_if_known()
    async with services.limits.code_attempt(request.address, current.id if current else None):
        owner = await services.players.owner_of(data.code)
    await services.limits.spend(SIGN_INS, owner.id)
    if current and current.id != owner.id:
        await _require_no_common_table(request, current, owner)
    # A cookie alone may come from a program that is making tokens for several devices.
    device = current.device if current and "authorization" in request.headers else ""
    added = await services.players.add_device(data.code, current, _label(request), device)
    return _credentials(request, *added)


async def _require_no_common_table(request: ApiRequest, one: Player, other: Player) -> None:
    """One player can't hold two seats. The code stays good for when the game is over."""
    await await_projector(request)
    streams = request.services.handler.streams
    lists = (
        game_lists.page(streams.store, it.ids, list(GAMES), ["active"], None, 5 * limits.OPEN_GAMES)
        for it in (one, other)
    )
    mine, theirs = await asyncio.gather(*lists)
    for label in {*mine, *theirs}:
        found = await snapshots.readable(streams, game_lists.id_in(label))
        seated = set(found.game.people.values()) if found and not found.game.result else set()
        if seated & set(one.ids) and seated & set(other.ids):
            detail = "These two players are at one table. End that game, then link them."
            raise Conflict("playing_each_other", detail)


def _label(request: ApiRequest) -> str:
    return label_for(request.headers.get("user-agent", ""))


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
    ratings = await asyncio.gather(*(rating_of(store, player, game) for game in GAMES))
    by_game = {
        game: replace(it, rating=rating)
        for game, it, rating in zip(GAMES, stats, ratings, strict=True)
    }
    records = await asyncio.gather(*(regular_records.of(store, player.ids, game) for game in GAMES))
    regulars = {game: record for game, record in zip(GAMES, records, strict=True) if record}
    return Me(player.id, player.name, player.has_recovery_key, by_game, player.bot, regulars)


ROUTES = (create_player, me, rename, create_link, create_recovery_key, add_device)
