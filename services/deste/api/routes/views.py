"""Routes that show a game: its view, and its events, live or not."""

from typing import Annotated

from litestar import Response, get
from litestar.params import FromPath, FromQuery, HeaderParameter, QueryParameter
from msgspec import Struct

from deste.api.access import seat_in
from deste.api.live.options import FeedOptions, feed_for
from deste.api.live.response import LiveResponse
from deste.api.live.sse import MEDIA_TYPE
from deste.api.live.stream import EventStream
from deste.api.request import ApiRequest
from deste.api.routes import socket
from deste.domain import unions
from deste.domain.redact import redact
from deste.domain.view import View
from deste.errors import Malformed
from deste.multiplayer import absence


class Events(Struct):
    events: list[unions.PublicEvent]


@get("/games/{id:str}", summary="What you may see of a game")
async def read_view(
    request: ApiRequest, id: FromPath[str], key: FromQuery[str | None] = None
) -> View:
    player = await request.viewer(id, key)
    game = await request.game(id)
    view = redact(game, seat_in(game, player) if player else None)
    return await request.services.signing_key.with_signed_commitment(view)


@get(
    "/games/{id:str}/events",
    summary="A game's events, as you may see them",
    description=f"With `Accept: {MEDIA_TYPE}`, the same and then live, `id` being `seq`.",
)
async def read_events(
    request: ApiRequest,
    id: FromPath[str],
    after: Annotated[int, QueryParameter(ge=0, le=2**31)] = 0,
    key: FromQuery[str | None] = None,
    beat: Annotated[int | None, QueryParameter(ge=1, le=30)] = None,
    company: FromQuery[bool] = False,
    resume: Annotated[str | None, HeaderParameter(name="Last-Event-ID")] = None,
    idle: socket.Idle = None,
) -> Response[Events]:
    player = await request.viewer(id, key)
    live = MEDIA_TYPE in request.headers.get("accept", "")
    game = await request.game(id)
    seat = seat_in(game, player) if player else None
    if not live:
        missed = (
            await request.services.handler.streams.read(id, after) if after < game.version else []
        )
        # No further than the seat was checked: it may have changed hands since.
        return Response(Events([redact(it, seat) for it in missed if it.seq <= game.version]))
    if resume and not (resume.isascii() and resume.isdigit() and len(resume) < 10):
        raise Malformed("`Last-Event-ID` must be the `seq` of an event.")
    after = int(resume) if resume else after
    await absence.start_counting(request.services.store, game)
    options = FeedOptions(after, key, beat, idle, company)
    feed = feed_for(request.services, game, player, request.token, options)
    return LiveResponse(EventStream(feed, request.address, player.id if player else None))


ROUTES = (read_view, read_events)
