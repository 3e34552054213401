"""A fast path for commands, which are nearly all requests.

It calls what the route calls, without Litestar's routing, parameters and response objects, which
cost more than the move. Any request out of the ordinary takes the route.
"""

import re
from typing import Any

import msgspec
from litestar import Litestar
from litestar.types import ASGIApp, Receive, Scope, Send

from deste.api import problems
from deste.api.body import decode_body
from deste.api.command_bodies import CommandBody
from deste.api.request import ApiRequest
from deste.api.routes.commands import handle_command

_COMMANDS = re.compile("/api/v1/games/([0-9a-f]+)/commands")
_JSON = (b"content-type", b"application/json")
_encode = msgspec.json.Encoder().encode


def with_shortcut(app: Litestar) -> ASGIApp:
    async def shortcut(scope: Any, receive: Any, send: Any) -> None:
        path = _COMMANDS.fullmatch(scope["path"]) if scope["method"] == "POST" else None
        if path is None or not _is_short(scope):
            await app(scope, receive, send)
            return
        scope["litestar_app"] = app
        request = ApiRequest(scope)
        try:
            answer = _encode(
                await handle_command(
                    request, path[1], decode_body(await _body(receive), CommandBody)
                )
            )
        except Exception as error:
            await _refuse(request, error, receive, send)
            return
        headers = [_JSON, (b"content-length", b"%d" % len(answer))]
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        await send({"type": "http.response.body", "body": answer})

    return shortcut


def _is_short(scope: Scope) -> bool:
    """Says that it has from 10 to 999 bytes. The server holds a body to its stated length."""
    return len(dict(scope["headers"]).get(b"content-length", b"")) in (2, 3)


async def _body(receive: Any) -> bytes:
    body, more = b"", True
    while more:
        message = await receive()
        body, more = body + message.get("body", b""), message.get("more_body", False)
    return body


async def _refuse(request: ApiRequest, error: Exception, receive: Receive, send: Send) -> None:
    refusal = problems.answer(request, error).to_asgi_response(None, request)
    await refusal(request.scope, receive, send)
