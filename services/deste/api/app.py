"""Wires the routes into one application."""

import asyncio
import threading
from functools import cache

import msgspec
from litestar import Litestar, Response, Router, get
from litestar.datastructures import State

from deste.api import limits, problems, schema
from deste.api.reference import routes as reference
from deste.api.request import ApiRequest
from deste.api.routes import (
    blocks,
    carry,
    challenges,
    coach,
    commands,
    daily,
    daily_results,
    deadline,
    devices,
    first_game,
    game_lists,
    multiplayer,
    my_games,
    opponents,
    pages,
    players,
    push,
    quick_match,
    ratings,
    records,
    server,
    shares,
    socket,
    tables,
    tries,
    views,
)
from deste.api.services import Services
from deste.eventlog import keys

_DESCRIBING = threading.Lock()
_ROUTES = (
    *players.ROUTES,
    *first_game.ROUTES,
    *devices.ROUTES,
    *game_lists.ROUTES,
    *tables.ROUTES,
    *views.ROUTES,
    *socket.ROUTES,
    *deadline.ROUTES,
    *commands.ROUTES,
    *carry.ROUTES,
    *daily.ROUTES,
    *daily_results.ROUTES,
    *challenges.ROUTES,
    *coach.ROUTES,
    *tries.ROUTES,
    *records.ROUTES,
    *server.ROUTES,
    *shares.ROUTES,
    *multiplayer.ROUTES,
    *opponents.ROUTES,
    *my_games.ROUTES,
    *push.ROUTES,
    *ratings.ROUTES,
    *blocks.ROUTES,
    *quick_match.ROUTES,
)


class Health(msgspec.Struct):
    status: str


@get("/healthz", summary="Answers 200 once games can be played", security=[{}])
async def health(request: ApiRequest) -> Health:
    store = request.services.store
    groups = store.servers.partition_groups
    await asyncio.gather(*(store.call("XLEN", keys.shared("feed", group[0])) for group in groups))
    return Health("ok")


@get("/schema/openapi.json", include_in_schema=False, sync_to_thread=True)
def openapi() -> Response[bytes]:
    return Response(openapi_json(), media_type="application/json")


def openapi_json() -> bytes:
    """The first call takes about a second, so routes call it off the event loop."""
    with _DESCRIBING:
        return _describe()


@cache
def _describe() -> bytes:
    described = Litestar(
        [health, Router("/api/v1", route_handlers=_ROUTES)],
        openapi_config=schema.config(),
        logging_config=None,
    )
    return msgspec.json.encode(schema.document(described))


def create_app(services: Services) -> Litestar:
    return Litestar(
        [
            health,
            openapi,
            reference.router(openapi_json),
            records.read_record_schema,
            pages.page,
            Router("/api/v1", route_handlers=_ROUTES),
        ],
        request_class=ApiRequest,
        request_max_body_size=limits.BODY_BYTES,
        exception_handlers={Exception: problems.answer},
        state=State({"services": services}, deep_copy=False),
        # Litestar's own pages for the schema load scripts from other origins.
        openapi_config=None,
        logging_config=None,
    )
