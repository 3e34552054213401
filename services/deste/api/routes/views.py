"""Routes that show a game: its view, and its events, live or not."""

from typing import Annotated, Any

from litestar import Response, get
from litestar.params import FromPath, FromQuery, HeaderParameter, QueryParameter
from msgspec import Struct

from deste.api.live.stream import MEDIA_TYPE, LiveStream
from deste.api.request import ApiRequest, seat_in
from deste.domain.redact import redact
from deste.domain.view import SeenEvent, View
from deste.errors import Malformed


class Events(Struct):
    events: list[SeenEvent]


class _Live(Response[Any]):
    def __init__(self, stream: LiveStream) -> None:
        super().__init__(None)
        self._stream = stream

    def to_asgi_response(self, *args: Any, **kwargs: Any) -> Any:
        return self._stream


@get("/games/{id:str}", summary="What you may see of a game")
async def read_view(
    request: ApiRequest, id: FromPath[str], key: FromQuery[str | None] = None
) -> View:
    player = await request.viewer(id, key)
    game = await request.game(id)
    return redact(game, seat_in(game, player) if player else None)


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
    stream = LiveStream(
        request.services,
        game=id,
        seat=seat,
        seated_at=game.version,
        after=int(resume) if resume else after,
        address=request.address,
        player=player.id if player else None,
        key=key,
        beat=beat,
        clock=game.clock is not None and game.status == "playing",
        company=company,
        counted=game.is_multiplayer,
        over=game.result is not None,
    )
    return _Live(stream)


ROUTES = (read_view, read_events)
