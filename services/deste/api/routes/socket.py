"""The route that opens a table's socket."""

from typing import Annotated, Any

import msgspec
from litestar import WebSocket, get, websocket
from litestar.connection import ASGIConnection
from litestar.params import FromPath, QueryParameter

from deste.api import access, auth, problems
from deste.api.address import client_address
from deste.api.live.feed import Feed
from deste.api.live.frames import ServerFrame
from deste.api.live.options import FeedOptions, feed_for
from deste.api.live.socket import TableSocket
from deste.api.request import ApiRequest
from deste.api.services import Services
from deste.errors import Malformed

_PATH = "/games/{id:str}/socket"
_SUBPROTOCOL = "deste"

After = Annotated[
    int, QueryParameter(ge=0, le=2**31, description="The `seq` of the last event that you have.")
]
Key = Annotated[str | None, QueryParameter(description="A spectator's key, in place of a token.")]
Beat = Annotated[
    int | None,
    QueryParameter(ge=1, le=30, description="A heartbeat at once, and then after these seconds."),
]
Idle = Annotated[
    int | None,
    QueryParameter(
        ge=1, le=30, description="While no event comes, heartbeats slow down to these seconds."
    ),
]
Company = Annotated[bool, QueryParameter(description="Also send who is there, and what they ask.")]


@websocket(_PATH)
async def serve_socket(socket: WebSocket[Any, Any, Any], id: FromPath[str]) -> None:
    services: Services = socket.app.state["services"]
    try:
        # On a copy, so that the parsed headers and query are not kept as long as the socket.
        scope: Any = {**socket.scope, "state": {}}
        feed, counters = await _admit(services, ASGIConnection(scope), id)
        del scope
    except Exception as error:
        await problems.deny(socket.send, problems.answer(socket, error))
        return
    try:
        await socket.accept(_SUBPROTOCOL if _SUBPROTOCOL in socket.scope["subprotocols"] else None)
        await TableSocket(socket, feed).run()
    except OSError:
        pass  # The client left during the handshake.
    finally:
        await services.limits.release_listener(counters)


async def _admit(services: Services, client: auth.Client, id: str) -> tuple[Feed, list[str]]:
    # Litestar would refuse a bad parameter with a bare 403.
    try:
        options = msgspec.convert(dict(client.query_params), FeedOptions, strict=False)
    except msgspec.ValidationError as error:
        raise Malformed(f"The query doesn't fit: {error}") from error
    player = await access.viewer(services, client, id, options.key)
    game = await access.current_game(services, id)
    feed = feed_for(services, game, player, auth.token_of(client), options)
    who = client_address(client.scope), player.id if player else None
    return feed, await services.limits.acquire_listener(*who)


@get(
    _PATH,
    summary="A WebSocket that takes your commands, and sends the game's events",
    description="Each frame that you send is a command, exactly as posted to `/commands`. A "
    f"browser may give its token as the subprotocols `{_SUBPROTOCOL}` and `bearer.TOKEN`.",
)
async def open_socket(
    request: ApiRequest,
    id: FromPath[str],
    after: After = 0,
    key: Key = None,
    beat: Beat = None,
    idle: Idle = None,
    company: Company = False,
) -> ServerFrame:
    """Describes the socket in the OpenAPI document, and answers a request that is no upgrade."""
    await request.count_request()
    raise Malformed("This address takes only a WebSocket. A proxy must pass on `Upgrade`.")


ROUTES = (serve_socket, open_socket)
