"""Routes that start a game on a day's deal: the one ranked try, and practice."""

import datetime
from typing import Annotated

from litestar import post
from litestar.params import HeaderParameter, PathParameter, QueryParameter
from msgspec import Struct

from deste.api import preset_games
from deste.api.daily_shapes import Date
from deste.api.fields import GameName
from deste.api.request import ApiRequest, seat_in
from deste.domain.preset import Preset
from deste.domain.redact import redact
from deste.domain.view import View
from deste.errors import Conflict, Malformed
from deste.eventlog import keys
from deste.history import GameHistory
from deste.players.directory import Player
from deste.presets import deals, par
from deste.presets.days import FIRST_DAY

GameInPath = Annotated[GameName, PathParameter(description="The kind of game.")]


class NewPractice(Struct):
    """The day whose deal is to be practised."""

    date: Date


@post("/daily/{game:str}", summary="Your one game on today's deal, already dealt", status_code=200)
async def play_daily(
    request: ApiRequest,
    game: GameInPath,
    date: Annotated[
        datetime.date | None,
        QueryParameter(description="The day that you mean, so that a retry can't start the next."),
    ] = None,
) -> View:
    player, today = await request.player(fresh=True), await preset_games.today(request)
    day = (date or today).isoformat()
    history = await preset_games.own_try(request, player, game, day)
    if history is None:
        if date not in (None, today):
            raise Conflict("not_today", f"Today's deal is that of {today}, and not of {day}.")
        id = deals.try_id(player.id, game, day)
        history = await _deal(request, player, id, game, Preset("daily", day))
    return redact(history.game, seat_in(history.game, player))


@post("/daily/{game:str}/practice", summary="A game that counts in no ranking, on an ended day")
async def practise_daily(
    request: ApiRequest,
    game: GameInPath,
    data: NewPractice,
    idempotency_key: Annotated[
        str | None,
        HeaderParameter(
            name="Idempotency-Key", max_length=255, description="The same key gives the same game."
        ),
    ] = None,
) -> View:
    player, day = await request.player(fresh=True), data.date.isoformat()
    if data.date < FIRST_DAY:
        raise Malformed(f"`date` must be {FIRST_DAY} or later.")
    if data.date >= await preset_games.today(request):
        raise Conflict("day_not_over", "A deal can be practised once its day has ended.")
    await preset_games.require_try_over(request, player, game, day)
    id = (
        keys.new_id(player.ids[0], game, day, idempotency_key) if idempotency_key else keys.new_id()
    )
    id = deals.with_same_regulars(id, day)
    found = await deals.find_game(request.services.handler, id)
    history = found or await _deal(request, player, id, game, Preset("practice", day))
    return redact(history.game, seat_in(history.game, player))


async def _deal(
    request: ApiRequest, player: Player, id: str, game: str, preset: Preset
) -> GameHistory:
    server = await request.services.signing_key.keys()
    created = deals.daily_game(server, id, game, player.seated, preset)
    history = await preset_games.deal(request, player, created)
    # Now, so that it is ready when the game ends.
    await par.ask(request.services.store, game, preset.date or "")
    return history


ROUTES = (play_daily, practise_daily)
