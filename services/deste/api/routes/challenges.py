"""Routes for "Beat my score": making a link, taking it up, and comparing the games."""

import asyncio
from contextlib import suppress
from typing import Annotated

from litestar import get, post
from litestar.params import FromPath, PathParameter

from deste.ai.engines import PLAIN
from deste.api import preset_games
from deste.api.challenge_shapes import Challenge, ChallengeCode, Rival, Rivals
from deste.api.challenge_source import require_open, source_of
from deste.api.consistency import await_projector
from deste.api.request import ApiRequest, seat_in
from deste.domain.events import MoveMade
from deste.domain.redact import redact
from deste.domain.state import Game
from deste.domain.view import View
from deste.errors import Conflict, Damaged
from deste.handler import no_such_game
from deste.history import GameHistory
from deste.players import bans, blocks
from deste.players.directory import Player
from deste.presets import challenges, deals
from deste.projections import preset_games as projected
from deste.projections import snapshots
from deste.records.record import Record, export
from deste.records.signing import signed

LISTED_RIVALS = 100

Code = Annotated[str, PathParameter(max_length=200, description="The code in a challenge's link.")]


@post("/games/{id:str}/challenge", summary="A code to play the same cards", status_code=200)
async def create_challenge(request: ApiRequest, id: FromPath[str]) -> ChallengeCode:
    history, _ = await request.history(id)
    await require_open(request, history.game)
    return ChallengeCode(challenges.code_of(await request.services.signing_key.keys(), id))


@get("/challenges/{code:str}", summary="Look at a challenge, starting nothing", security=[{}])
async def read_challenge(request: ApiRequest, code: Code) -> Challenge:
    player = await request.player_if_known()
    source = await source_of(request, code, player)
    own = player and await _own_game(request, player, source)
    engines = {it.event.engine for it in source.entries if isinstance(it.event, MoveMade)}
    game, hinted = source.game, challenges.had_hints(source)
    yours = _rival(own.game) if own else None
    return Challenge(game.game, game.options, _rival(game), hinted, PLAIN in engines, yours)


@post("/challenges/{code:str}", summary="Your one game on a challenge's cards", status_code=200)
async def take_challenge(request: ApiRequest, code: Code) -> View:
    player = await request.player(fresh=True)
    source = await source_of(request, code, player)
    if (history := await _own_game(request, player, source)) is None:
        game = source.game
        if game.day:
            await preset_games.require_try_over(request, player, game.game, game.day)
        created = challenges.challenge_game(source, deals.try_id(player.id, game.id), player.seated)
        history = await preset_games.deal(request, player, created)
    return redact(history.game, seat_in(history.game, player))


@get("/games/{id:str}/rivals", summary="Who else played this game's cards, by a challenge")
async def list_rivals(request: ApiRequest, id: FromPath[str]) -> Rivals:
    game, streams = await _own_finished(request, id), request.services.handler.streams

    async def rival(id: str | None) -> Rival | None:
        with suppress(Damaged):
            snapshot = id and await snapshots.current(streams, id)
            if snapshot and await _may_show(request, game, snapshot.game):
                return _rival(snapshot.game)
        return None

    await await_projector(request)
    takers = await projected.takers(streams.store, id, LISTED_RIVALS)
    source, *others = await asyncio.gather(*map(rival, [_source_id(game), *takers]))
    return Rivals(source, [*filter(None, others)])


@get("/games/{id:str}/rivals/{other:str}", summary="A rival's record, once you have both finished")
async def read_rival(
    request: ApiRequest,
    id: FromPath[str],
    other: Annotated[str, PathParameter(description="The id of the rival's game.")],
) -> Record:
    game = await _own_finished(request, id)
    rival = await request.services.handler.load(other)
    if other != _source_id(game) and id != _source_id(rival.game):
        raise no_such_game()
    if rival.game.result is None:
        raise Conflict("game_not_over", "That game is still being played.")
    server = await request.services.signing_key.keys()
    return await asyncio.to_thread(signed, export(rival.game, rival.entries), server)


async def _own_game(request: ApiRequest, player: Player, source: GameHistory) -> GameHistory | None:
    if source.game.seat_of(player.ids) is not None:
        return source
    return await preset_games.own_try(request, player, source.game.id)


async def _own_finished(request: ApiRequest, id: str) -> Game:
    game = (await request.history(id))[0].game
    if game.result is None:
        raise Conflict("game_not_over", "Other people's games stay hidden until you finish.")
    return game


async def _may_show(request: ApiRequest, own: Game, other: Game) -> bool:
    """Anybody with the link can put a name in a list, so bans and blocks apply to it."""
    players = request.services.players
    (_, you), (_, rival) = challenges.person_in(own), challenges.person_in(other)
    banned = bans.is_banned(await players.linked(rival))
    return not banned and await blocks.may_meet(players, you, rival)


def _source_id(game: Game) -> str | None:
    return game.preset.source if game.preset else None


def _rival(game: Game) -> Rival:
    return Rival(game.id, redact(game, None).seats, challenges.person_in(game)[0], game.result)


ROUTES = (create_challenge, read_challenge, take_challenge, list_rivals, read_rival)
