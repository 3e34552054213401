"""Routes that tell of a day's deal. Par and the others' margins come only with a finished game."""

import asyncio
import datetime
from collections import Counter
from functools import partial
from typing import Annotated

from litestar import get
from litestar.params import FromPath, QueryParameter

from deste.api import daily_shapes as shapes
from deste.api import preset_games
from deste.api.consistency import await_projector
from deste.api.polling import poll
from deste.api.request import ApiRequest
from deste.api.routes.daily import GameInPath
from deste.domain.chance import commit
from deste.domain.state import Game
from deste.errors import Conflict, NotFound
from deste.eventlog.redis.client import RedisClient
from deste.presets import days, deals, par
from deste.projections import preset_games as projected
from deste.projections import snapshots
from deste.records.record import export

PAR_SECONDS = 25

Day = Annotated[datetime.date | None, QueryParameter(description="Today, if left out.")]
Wait = Annotated[
    int, QueryParameter(ge=0, le=PAR_SECONDS, description="The most seconds to wait for par.")
]


@get("/daily/{game:str}", summary="A day's deal, and how you did", security=[{}])
async def read_daily(
    request: ApiRequest, game: GameInPath, date: Day = None, wait: Wait = PAR_SECONDS
) -> shapes.Daily:
    services = request.services
    player = await request.player(fresh=True) if request.token else None
    if player is None:
        await request.count_request()
    today, server = await preset_games.today(request), await services.signing_key.keys()
    date, tomorrow = date or today, today + days.ONE_DAY
    if not days.FIRST_DAY <= date <= tomorrow:
        raise NotFound("no_such_day", f"There are deals from {days.FIRST_DAY} until {tomorrow}.")
    day = date.isoformat()
    history = player and await preset_games.own_try(request, player, game, day)
    own = await _try(services.store, history.game, day, wait) if history else None
    you = field = None
    if history and own and own.margin is not None:
        scores = await _scores(request, history.game, day)
        you = shapes.DailyResult(own.margin, own.par, _rank(history.game, scores))
        field, players = _field(scores), scores.total()
    else:
        await await_projector(request)
        players = await projected.count(services.store, game, day)
    commitment, following = (
        commit(deals.secret_of(server, game, str(it))) for it in (day, tomorrow)
    )
    coming = shapes.NextDeal(tomorrow, following, days.end_of(today, services.settings.time_zone))
    return shapes.Daily(date, commitment, players, you, field, own, today, coming)


@get("/daily/{game:str}/days", summary="The days that you have played, newest first")
async def list_days(
    request: ApiRequest,
    game: GameInPath,
    until: Annotated[
        datetime.date | None, QueryParameter(description="The latest day to list.")
    ] = None,
    limit: Annotated[int, QueryParameter(ge=1, le=100, description="The most days.")] = 31,
) -> shapes.DailyTries:
    player, streams = await request.player(fresh=True), request.services.handler.streams
    await await_projector(request)
    ids, last = await preset_games.ids_in_order(request, player), until or datetime.date.max

    async def listed(day: str, id: str) -> shapes.DailyTry | None:
        if snapshot := await snapshots.readable(streams, id):
            return await _try(streams.store, snapshot.game, day, wait=0)
        return None

    played = await projected.days(streams.store, ids, game, last.isoformat(), limit)
    return shapes.DailyTries([*filter(None, await asyncio.gather(*(listed(*it) for it in played)))])


@get("/games/{id:str}/par", summary="The expert's game on your cards, and everybody's margins")
async def read_par(request: ApiRequest, id: FromPath[str], wait: Wait = PAR_SECONDS) -> shapes.Par:
    game = (await request.history(id))[0].game
    if not (day := game.day):
        raise NotFound("no_par", "Only a game on a daily deal has a par.")
    if game.result is None:
        raise Conflict("game_not_over", "Par stays hidden until you finish.")
    # After linking, this may be a second try, and the one that counts may be unfinished.
    if player := await request.player_if_known():
        preset_games.require_over(await preset_games.own_try(request, player, game.game, day), day)
    playout, record = await _par(request.services.store, game.game, day, wait), None
    if playout.margin is not None:
        history = par.history_of(await request.services.signing_key.keys(), game.game, day, playout)
        record = export(history.game, history.entries)
    return shapes.Par(playout.margin, record, _field(await _scores(request, game, day)))


async def _try(store: RedisClient, game: Game, day: str, wait: int) -> shapes.DailyTry:
    expert = (await _par(store, game.game, day, wait)).margin if game.result else None
    resigned = game.result is not None and game.result.reason != "played"
    date = datetime.date.fromisoformat(day)
    return shapes.DailyTry(date, game.id, projected.margin(game), expert, resigned)


async def _par(store: RedisClient, game: str, day: str, wait: int) -> par.Playout:
    return await poll(partial(par.ask, store, game, day), lambda it: it.margin is not None, wait)


async def _scores(request: ApiRequest, game: Game, day: str) -> Counter[float]:
    """With this game's own, even if the projector is behind."""
    store = request.services.store
    await await_projector(request)
    scores, own = await projected.scores(store, game.game, day), projected.score(game)
    if own is not None and not await projected.is_ranked(store, game, day):
        scores[own] += 1
    return scores


def _rank(game: Game, scores: Counter[float]) -> int | None:
    if (own := projected.score(game)) is None:
        return None
    if own == projected.RESIGNED:
        return scores.total()
    return 1 + sum(players for score, players in scores.items() if score > own)


def _field(scores: Counter[float]) -> shapes.DailyField:
    played = sorted(it for it in scores.items() if it[0] != projected.RESIGNED)
    margins = [shapes.MarginCount(int(margin), players) for margin, players in played]
    return shapes.DailyField(margins, scores[projected.RESIGNED])


ROUTES = (read_daily, list_days, read_par)
