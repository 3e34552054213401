"""The route that lists a player's games."""

import asyncio
from datetime import datetime
from typing import Annotated, Literal

from litestar import get
from litestar.params import FromQuery, QueryParameter
from msgspec import Struct

from deste.api.call import Call
from deste.api.players import projected
from deste.api.tables import GameName
from deste.errors import Damaged
from deste.log.streams import Streams
from deste.projections import shelves, states
from deste.projections.shelves import Outcome, Shelf
from deste.projections.states import State
from deste.rules.catalogue import GAMES
from deste.rules.seen import Options, Result, SeatSeen, Status
from deste.rules.sight import moment, see


class GameSummary(Struct):
    """`your_turn` is also true when the table waits for your cut."""

    id: str
    game: str
    options: Options
    status: Status
    version: int
    seats: tuple[SeatSeen, ...]
    you: int
    your_turn: bool
    offline: bool
    result: Result | None
    outcome: Outcome | None
    created_at: datetime
    ended_at: datetime | None


class GamesPage(Struct):
    games: list[GameSummary]
    next: str | None


@get("/me/games", summary="Your games, newest first")
async def list_games(
    request: Call,
    cursor: Annotated[str | None, QueryParameter(pattern="^([0-9a-f]{34})?$")] = None,
    limit: Annotated[int, QueryParameter(ge=1, le=100)] = 30,
    game: FromQuery[GameName | None] = None,
    status: FromQuery[Literal["active", "over"] | None] = None,
    outcome: FromQuery[Outcome | None] = None,
) -> GamesPage:
    player = await request.player(fresh=True)
    await projected(request)
    streams = request.backend.games.streams
    wanted: list[Shelf] = [
        shelf
        for shelf in shelves.SHELVES
        if outcome in (None, shelf) and status in (None, "active" if shelf == "active" else "over")
    ]
    games = [game] if game else list(GAMES)
    labels = await shelves.page(streams.store, player.ids, games, wanted, cursor, limit + 1)
    found = await asyncio.gather(*(_state(streams, shelves.id_on(it)) for it in labels[:limit]))
    summaries = [
        _summary(state, seat)
        for state in found
        if state and (seat := state.game.seat_of(player.ids)) is not None
        if shelves.shelf_for(state.game, seat) in wanted
    ]
    return GamesPage(summaries, labels[limit - 1] if len(labels) > limit else None)


async def _state(streams: Streams, id: str) -> State | None:
    try:
        return await states.current(streams, id)
    except Damaged:
        return await states.stored(streams.store, id)


def _summary(state: State, seat: int) -> GameSummary:
    game = state.game
    return GameSummary(
        id=game.id,
        game=game.game,
        options=game.options,
        status=game.status,
        version=game.version,
        seats=see(game, None).seats,
        you=seat,
        your_turn=game.turn == seat or (game.status == "cutting" and seat in game.uncut),
        offline=game.offline,
        result=game.result,
        outcome=shelves.outcome(game, seat),
        created_at=moment(state.created_at),
        ended_at=moment(state.updated_at) if game.result else None,
    )


ROUTES = (list_games,)
