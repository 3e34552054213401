"""Every error as an RFC 9457 problem document."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

import msgspec
import structlog
from litestar import Request, Response
from litestar.connection import ASGIConnection
from litestar.exceptions import HTTPException, ValidationException
from msgspec import Struct

from deste import errors
from deste.archive.errors import ArchivedGameAway

log = structlog.get_logger()

MEDIA_TYPE = "application/problem+json"

_STATUS: dict[type[Exception], int] = {
    errors.Malformed: 400,
    errors.Unauthorized: 401,
    errors.Forbidden: 403,
    errors.NotFound: 404,
    errors.Conflict: 409,
    errors.Gone: 410,
    errors.Illegal: 422,
    errors.TooMany: 429,
    errors.Busy: 503,
    ArchivedGameAway: 503,
    errors.StoreUnavailable: 503,
}


class Problem(Struct, frozen=True, omit_defaults=True):
    """`code` is stable. `seq` names the event at fault, if one is."""

    type: str
    title: str
    status: int
    code: str
    detail: str
    seq: int | None = None


def problem(
    status: int,
    code: str,
    detail: str,
    headers: Mapping[str, str] | None = None,
    seq: int | None = None,
) -> Response[Problem]:
    body = Problem("about:blank", HTTPStatus(status).phrase, status, code, detail, seq)
    return Response(body, status_code=status, media_type=MEDIA_TYPE, headers=dict(headers or {}))


def answer(request: ASGIConnection[Any, Any, Any, Any], error: Exception) -> Response[Problem]:
    if isinstance(error, errors.DesteError):
        return _from_deste(error)
    if isinstance(error, ValidationException):
        faults = error.extra if isinstance(error.extra, list) else []
        detail = "; ".join(f"`{fault.get('key')}`: {fault.get('message')}" for fault in faults)
        return problem(400, "malformed", detail or error.detail)
    if (
        isinstance(request, Request)
        and isinstance(error, HTTPException)
        and error.status_code < 500
    ):
        return _from_litestar(request, error)
    if isinstance(error, HTTPException) and "disconnected" in error.detail:
        return problem(400, "malformed", "The body was cut off.")
    log.error("request_failed", route=request.scope.get("path_template"), exc_info=error)
    return problem(500, "internal", "The server failed. The same request may safely be sent again.")


async def deny(send: Any, refusal: Response[Problem]) -> None:
    """Refuses a WebSocket's handshake with the response that a request would get."""
    named = {"Content-Type": MEDIA_TYPE, **refusal.headers}
    headers = [(name.encode(), value.encode()) for name, value in named.items()]
    start = {"status": refusal.content.status, "headers": headers}
    await send({"type": "websocket.http.response.start", **start})
    body = msgspec.json.encode(refusal.content)
    await send({"type": "websocket.http.response.body", "body": body})


def _from_deste(error: errors.DesteError) -> Response[Problem]:
    status = next((_STATUS[kind] for kind in type(error).__mro__ if kind in _STATUS), 500)
    headers = {}
    match error:
        case errors.TooMany():
            headers["Retry-After"] = str(error.retry_after)
        case errors.StoreUnavailable() | errors.Busy():
            headers["Retry-After"] = "1"
        case errors.Unauthorized():
            headers["WWW-Authenticate"] = "Bearer"
        case ArchivedGameAway():
            log.error("archive_away", game=error.id, why=error.why)
            return problem(status, error.code, error.detail, {"Retry-After": "30"})
        case errors.Damaged():
            log.error("game_damaged", game=error.id, seq=error.seq)
    return problem(status, error.code, error.detail, headers, getattr(error, "seq", None))


def _from_litestar(request: Request[Any, Any, Any], error: HTTPException) -> Response[Problem]:
    match error.status_code:
        case 404:
            return problem(404, "not_found", "No such route. See /schema/openapi.json.")
        case 405:
            detail = f"This route doesn't take {request.method}."
            return problem(405, "method_not_allowed", detail, error.headers)
        case 413:
            most = request.route_handler.resolve_request_max_body_size()
            return problem(413, "body_too_large", f"The body may be {most:,} bytes at most.")
    return problem(error.status_code, "malformed", error.detail)
