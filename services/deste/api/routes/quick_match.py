"""Routes for playing strangers: asking for a table, who is waiting, and the name that they see."""

import math
from functools import partial
from typing import Annotated

from litestar import get, post, put
from msgspec import Meta, Struct

from deste.api import limits
from deste.api.fields import GameName
from deste.api.new_game import check_game_limits
from deste.api.request import ApiRequest
from deste.domain.redact import redact
from deste.domain.view import View
from deste.errors import Conflict, Unauthorized
from deste.multiplayer.quick_match.matchmaker import Matchmaker, MatchRequest
from deste.players import aliases
from deste.players.directory import Player
from deste.players.profile import Profile


class QuickMatch(Struct):
    game: Annotated[GameName, Meta(description="The game to play.")]
    computer: Annotated[
        bool,
        Meta(
            description="You agree to the computer in the empty seats. It sits once the latest "
            "request of everybody at the table says so."
        ),
    ] = False


class Queue(Struct):
    """Who is waiting for one game."""

    waiting: Annotated[
        int, Meta(description="The people, besides you, who wait and could be seated with you.")
    ]
    agreed: Annotated[
        list[int], Meta(description="The seats at your table that agree to the computer.")
    ]
    delay: Annotated[
        int, Meta(description="The seconds for which you still wait alone, after missed tables.")
    ]


class Queues(Struct):
    games: Annotated[dict[str, Queue], Meta(description="By the name of the game.")]


class NameChoice(Struct):
    shown: Annotated[bool, Meta(description="Whether strangers are to see your own name.")]


class PublicName(Struct):
    shown: Annotated[bool, Meta(description="Whether strangers see your own name.")]
    name: Annotated[str, Meta(description="The name that strangers see.")]
    alias: Annotated[str, Meta(description="Your generated name.")]


@post(
    "/quick-match",
    summary="Take a seat with whoever else is waiting",
    description="Ask again every few seconds until the table is full, and then cut. Somebody who "
    "has not asked for 10 s is no longer waiting.",
    status_code=200,
)
async def ask_quick_match(request: ApiRequest, data: QuickMatch) -> View:
    player, services = await request.player(fresh=True), request.services
    if player.bot:
        raise Conflict("declared_bot", "A declared bot can't ask for a quick match.")
    name = aliases.name_for_strangers(await _profile(request, player))
    wanted = MatchRequest(player, name, data.computer, partial(check_game_limits, request, player))
    game = await services.matchmakers[data.game].ask(wanted)
    return await services.signing_key.with_signed_commitment(redact(game, game.seat_of(player.ids)))


@get("/quick-match", summary="How many are waiting for each game", security=[{}])
async def read_queues(request: ApiRequest) -> Queues:
    player, makers = await request.player_if_known(), request.services.matchmakers
    return Queues({game: await _queue(it, player) for game, it in makers.items()})


@get("/me/public-name", summary="The name that strangers see")
async def read_public_name(request: ApiRequest) -> PublicName:
    return _public_name(await _profile(request, await request.player(fresh=True)))


@put("/me/public-name", summary="Show strangers your own name, or a generated one")
async def choose_public_name(request: ApiRequest, data: NameChoice) -> PublicName:
    player, services = await request.player(fresh=True), request.services
    await services.limits.spend(limits.ACCOUNT_CHANGES, player.id)
    await aliases.show_name(services.players, player.id, data.shown)
    return _public_name(await _profile(request, player))


async def _queue(matchmaker: Matchmaker, player: Player | None) -> Queue:
    """Those whom a block keeps apart are left out, or the count would tell of the block."""
    others = await matchmaker.tables.open_to(player.ids if player else ())
    waiting = sum(len(it.waiters) for it in others)
    if not player or not (own := await matchmaker.table_of(player)):
        return Queue(waiting, [], 0)
    agreed = {it.player for it in own.waiters if it.agrees}
    return Queue(
        waiting + sum(it.player != player.id for it in own.waiters),
        [seat for seat, id in own.game.people.items() if id in agreed],
        math.ceil(sum(it.delay for it in own.waiters if it.player == player.id)),
    )


async def _profile(request: ApiRequest, player: Player) -> Profile:
    if not (profiles := await request.services.players.linked(player.id, fresh=False)):
        raise Unauthorized("unknown_token", "This player has just been erased.")
    return profiles[0]


def _public_name(profile: Profile) -> PublicName:
    name = aliases.name_for_strangers(profile)
    return PublicName(profile.shows_name, name, aliases.alias(profile))


ROUTES = (ask_quick_match, read_queues, read_public_name, choose_public_name)
