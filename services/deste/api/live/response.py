"""Lets a route answer with a stream that speaks ASGI itself."""

from typing import Any

from litestar import Response
from litestar.types import ASGIApp


class LiveResponse(Response[Any]):
    def __init__(self, stream: ASGIApp) -> None:
        super().__init__(None)
        self._stream = stream

    def to_asgi_response(self, *args: Any, **kwargs: Any) -> Any:
        return self._stream
