"""Around every request: no commands from other sites, and headers that confine the browser."""

import re
from collections.abc import Iterable
from typing import Any

import msgspec
from litestar.enums import ScopeType
from litestar.types import ASGIApp, Receive, Scope, Send

from deste.api.problems import MEDIA_TYPE, deny, problem

_POLICY = (
    b"default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data: blob:; "
    b"object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_EVERYWHERE = ((b"x-content-type-options", b"nosniff"),)
_ON_API = (*_EVERYWHERE, (b"cache-control", b"no-store"))
_ON_PAGES = (
    *_EVERYWHERE,
    # Invitations and share keys are in addresses.
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-opener-policy", b"same-origin"),
)
_DETAIL = "Pages of other sites can't send commands here. A proxy must pass on the `Host` header."
_CROSS_SITE = problem(403, "cross_site", _DETAIL)
_REFUSAL = msgspec.json.encode(_CROSS_SITE.content)
_HOST = re.compile(rb"[A-Za-z0-9.-]+(:[0-9]+)?")
_PORT = re.compile(rb":\d+$")


def with_security(app: ASGIApp) -> ASGIApp:
    async def secured(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == ScopeType.WEBSOCKET:
            # An app's built-in browser adds `X-Requested-With` to the handshakes of any page.
            named = (it for it in scope["headers"] if it[0] != b"x-requested-with")
            await (deny(send, _CROSS_SITE) if _is_cross_site(named) else app(scope, receive, send))
            return
        extra = _ON_API if scope["path"].startswith("/api/") else _page_headers(scope)

        async def send_with_headers(message: Any) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *extra]
            await send(message)

        if scope.get("method") in ("GET", "HEAD") or not _is_cross_site(scope["headers"]):
            await app(scope, receive, send_with_headers)
            return
        headers = [(b"content-type", MEDIA_TYPE.encode())]
        await send_with_headers({"type": "http.response.start", "status": 403, "headers": headers})
        await send_with_headers({"type": "http.response.body", "body": _REFUSAL})

    return secured


def _page_headers(scope: Scope) -> tuple[tuple[bytes, bytes], ...]:
    """Names the socket's address, since some of Safari's releases don't count it as `'self'`."""
    host, policy = _host(dict(scope["headers"])), _POLICY
    if _HOST.fullmatch(host):
        policy += b"; connect-src 'self' ws://%b wss://%b" % (host, host)
    return (*_ON_PAGES, (b"content-security-policy", policy))


def _host(headers: dict[bytes, bytes]) -> bytes:
    host = headers.get(b"x-forwarded-host", headers.get(b"host", b""))
    return host.partition(b",")[0].strip().lower()


def _is_cross_site(raw: Iterable[tuple[bytes, bytes]]) -> bool:
    headers = dict(raw)
    if site := headers.get(b"sec-fetch-site"):
        return site not in (b"same-origin", b"none")
    # Browsers leave that header out on plain HTTP. Scripts send neither.
    origin = headers.get(b"origin")
    # A page of another site can't add a header of its own, since no preflight is ever granted.
    if origin is None or b"x-requested-with" in headers:
        return False
    host, page = _host(headers), origin.partition(b"://")[2]
    # Proxies often drop the port. Cookies ignore it too, so it would protect little.
    return not page or host not in (page, _PORT.sub(b"", page))
