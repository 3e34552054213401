"""Requests that are repeated until the server accepts or refuses them."""

from collections.abc import Generator, Mapping
from contextlib import closing
from typing import TypeVar

import httpx
import msgspec
from httpx_sse import EventSource, ServerSentEvent

from deste import errors
from deste.client.failures import Backoff, Retry, Unreachable, decoded, refusal

T = TypeVar("T")

_HEARTBEAT_SECONDS = 5
# A stream that has missed two heartbeats is dead, whatever its socket says.
_TIMEOUT_SECONDS = 12
_JSON, _EVENTS = "application/json", "text/event-stream"


class Connection:
    def __init__(self, url: str, token: str | None, retry_for: float) -> None:
        try:
            address = httpx.URL(url.strip())
        except httpx.InvalidURL:
            address = httpx.URL()
        if address.scheme not in ("http", "https") or not address.host:
            raise errors.Malformed(f"`url` must be like http://127.0.0.1:8000, not {url!r}.")
        self.token = token.strip() if token else None
        if self.token and not (self.token.isascii() and self.token.isalnum()):
            raise errors.Malformed("`token` must be one that a Deste server gave.")
        self._url, self._retry_for = f"{address.scheme}://{address.netloc.decode()}", retry_for
        self._has_answered = False
        self._http = httpx.Client(
            base_url=f"{self._url}/api/v1",
            headers={"User-Agent": "deste.client"},
            timeout=_TIMEOUT_SECONDS,
        )

    def close(self) -> None:
        self._http.close()

    def request(
        self,
        method: str,
        path: str,
        answer: type[T],
        body: object = None,
        headers: Mapping[str, str] | None = None,
    ) -> T:
        """Every attempt sends the same bytes, so an id in them makes it count once."""
        content = None if body is None else msgspec.json.encode(body)
        backoff = Backoff(self._retry_for)
        while True:
            try:
                response = self._send(method, path, _JSON, content, headers)
            except Retry as retry:
                backoff.wait(retry)
            else:
                return decoded(response.content, answer)

    def stream(self, path: str, after: int) -> Generator[ServerSentEvent, None, None]:
        """Frames without end, over as many connections as it takes."""
        backoff = Backoff(self._retry_for)
        while True:
            try:
                for frame in self._frames(f"{path}?after={after}&beat={_HEARTBEAT_SECONDS}"):
                    if frame.event == "message":
                        after = int(frame.id)
                    backoff = Backoff(self._retry_for)
                    yield frame
            except Retry as retry:
                backoff.wait(retry)

    def _frames(self, path: str) -> Generator[ServerSentEvent, None, None]:
        with closing(self._send("GET", path, _EVENTS)) as response:
            try:
                yield from EventSource(response).iter_sse()
            except httpx.RequestError as error:
                raise Retry(Unreachable(self._url, _why(error))) from error
        raise Retry(Unreachable(self._url, "it keeps ending the stream"))

    def _send(
        self,
        method: str,
        path: str,
        accept: str,
        content: bytes | None = None,
        headers: Mapping[str, str] | None = None,
    ) -> httpx.Response:
        sent = {"Accept": accept, "Content-Type": _JSON, **(headers or {})}
        if self.token:
            sent["Authorization"] = f"Bearer {self.token}"
        request = self._http.build_request(method, path, content=content, headers=sent)
        try:
            response = self._http.send(request, stream=True)
            kind = response.headers.get("content-type", "").partition(";")[0]
            if kind != _EVENTS:
                response.read()
        except httpx.ConnectError as error:
            raise self._no_server(_why(error)) from error
        except httpx.RequestError as error:
            raise Retry(Unreachable(self._url, _why(error))) from error
        if kind == "application/problem+json":
            self._has_answered = True
            raise refusal(response)
        if response.is_success and kind == accept:
            self._has_answered = True
            return response
        response.close()
        why = f"something else answers there, with status {response.status_code}"
        if response.has_redirect_location:
            why = f"it redirects to {response.headers['location']}"
        raise (
            Retry(Unreachable(self._url, why)) if response.is_server_error else self._no_server(why)
        )

    def _no_server(self, why: str) -> Exception:
        """An address that has never answered is more likely mistyped than down."""
        error = Unreachable(self._url, why)
        return Retry(error) if self._has_answered else error


def _why(error: httpx.RequestError) -> str:
    return str(error).rstrip(".") or type(error).__name__
