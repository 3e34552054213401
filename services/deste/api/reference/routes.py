"""Serves the OpenAPI document, and the page that shows it."""

from collections.abc import Callable
from functools import cache
from importlib.resources import files

import msgspec
from litestar import Response, Router, get

from deste.api.reference import page


def router(openapi_json: Callable[[], bytes]) -> Router:
    """The document is made on first use, since that takes longer than the rest of start-up."""

    @cache
    def html() -> str:
        return page.render(msgspec.json.decode(openapi_json()))

    @get("/", sync_to_thread=True)
    def read_page() -> Response[str]:
        return Response(html(), media_type="text/html")

    @get("/page.css")
    async def read_style() -> Response[bytes]:
        style = files(__package__).joinpath("page.css").read_bytes()
        return Response(style, media_type="text/css")

    return Router("/schema", route_handlers=[read_page, read_style], include_in_schema=False)
