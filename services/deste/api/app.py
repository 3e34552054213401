"""Wires the routes into one application."""

import asyncio
from functools import cache

import msgspec
from litestar import Litestar, Response, Router, get
from litestar.datastructures import State

from deste.api import (
    coach,
    commands,
    company,
    limits,
    lists,
    pages,
    players,
    problems,
    push,
    records,
    schema,
    shares,
    tables,
    views,
)
from deste.api.backend import Backend
from deste.api.call import Call
from deste.log import keys

_ROUTES = (
    *players.ROUTES,
    *lists.ROUTES,
    *tables.ROUTES,
    *views.ROUTES,
    *commands.ROUTES,
    *coach.ROUTES,
    *records.ROUTES,
    *shares.ROUTES,
    *company.ROUTES,
    *push.ROUTES,
)


class Health(msgspec.Struct):
    status: str


@get("/healthz", summary="Answers 200 once games can be played", security=[{}])
async def health(request: Call) -> Health:
    store = request.backend.store
    groups = store.servers.partition_groups
    await asyncio.gather(*(store.call("XLEN", keys.shared("feed", group[0])) for group in groups))
    return Health("ok")


@get("/schema/openapi.json", include_in_schema=False)
async def openapi() -> Response[bytes]:
    return Response(openapi_json(), media_type="application/json")


@cache
def openapi_json() -> bytes:
    described = Litestar(
        [health, Router("/api/v1", route_handlers=_ROUTES)],
        openapi_config=schema.config(),
        logging_config=None,
    )
    return msgspec.json.encode(schema.document(described))


def create_app(backend: Backend) -> Litestar:
    return Litestar(
        [
            health,
            openapi,
            records.read_record_schema,
            pages.page,
            Router("/api/v1", route_handlers=_ROUTES),
        ],
        request_class=Call,
        request_max_body_size=limits.BODY_BYTES,
        exception_handlers={Exception: problems.answer},
        state=State({"backend": backend}, deep_copy=False),
        # Litestar's own pages for the schema load scripts from other origins.
        openapi_config=None,
        logging_config=None,
    )
