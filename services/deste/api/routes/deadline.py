"""The route that says how long a table will wait."""

from typing import Annotated

from litestar import get
from litestar.params import FromPath, FromQuery
from msgspec import Meta, Struct

from deste.api.access import seat_in
from deste.api.request import ApiRequest
from deste.eventlog import deadlines
from deste.multiplayer import absence


class TimeLeft(Struct):
    """Time counts only while the server is up."""

    left_ms: Annotated[
        int | None,
        Meta(description="Milliseconds until the table stops waiting, or null if it never will."),
    ]


@get("/games/{id:str}/deadline", summary="How long the table will wait for a seat, cut or move")
async def read_deadline(
    request: ApiRequest, id: FromPath[str], key: FromQuery[str | None] = None
) -> TimeLeft:
    player = await request.viewer(id, key)
    game = await request.game(id)
    if player:
        seat_in(game, player)
    await absence.start_counting(request.services.store, game)
    return TimeLeft(await deadlines.left(request.services.store, id))


ROUTES = (read_deadline,)
