"""The released fast paths for commands. The plain route and connection give the same answers."""

from litestar import Litestar
from litestar.types import ASGIApp
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

connection_made = HttpToolsProtocol.connection_made


def with_shortcut(app: Litestar) -> ASGIApp:
    return app
