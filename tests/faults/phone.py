"""A client as stubborn as the app: it sends a request again until it has an answer."""

import asyncio
import json
import random
import time
from contextlib import asynccontextmanager

import aiohttp

BROKEN = (aiohttp.ClientError, TimeoutError)


class Wrong(Exception):
    """An answer that no fault excuses."""


class Phone:
    """Each attempt goes to any of the `urls`."""

    def __init__(self, http, urls, ledger, timeout, token=None):
        self._http, self._urls, self._ledger, self.timeout = http, urls, ledger, timeout
        self.token = token

    async def ask(self, method, path, body=None, headers=(), *, via=None, allow=()):
        """Gives the status and text. `via` picks the API of the first attempt."""
        timeout, began = aiohttp.ClientTimeout(self.timeout), time.monotonic()
        while True:
            url, via = self._url(path, via), None
            try:
                async with self._http.request(
                    method, url, json=body, headers=self._headers(headers), timeout=timeout
                ) as response:
                    status, text = response.status, await response.text()
            except BROKEN as error:
                status = type(error).__name__
            if isinstance(status, int) and status not in (502, 503):
                if status >= 400 and status not in allow:
                    raise Wrong(f"{method} {path} {body} got {text}")
                self._ledger.slowest = max(self._ledger.slowest, time.monotonic() - began)
                return status, text
            self._ledger.retries[status] += 1
            await asyncio.sleep(0.1)

    async def get(self, path):
        return json.loads((await self.ask("GET", path))[1])

    async def listen(self, path):
        """Yields the text of each event, resuming wherever the stream broke."""
        last = "0"
        timeout = aiohttp.ClientTimeout(sock_read=self.timeout + 2)
        while True:
            headers = self._headers({"Accept": "text/event-stream", "Last-Event-ID": last})
            try:
                async with self._http.get(
                    self._url(path), params={"beat": 2}, headers=headers, timeout=timeout
                ) as response:
                    if response.status not in (200, 502, 503):
                        raise Wrong(f"Listening to {path} got {await response.text()}")
                    if response.status != 200:
                        self._ledger.retries[response.status] += 1
                    rest = b""
                    async for chunk in response.content.iter_any():
                        *frames, rest = (rest + chunk).split(b"\n\n")
                        for frame in frames:
                            if frame.startswith(b"id: "):
                                last, _, data = frame[4:].decode().partition("\ndata: ")
                                yield data
            except BROKEN as error:
                self._ledger.retries[type(error).__name__] += 1
            await asyncio.sleep(0.1)

    @asynccontextmanager
    async def socket(self, path, via=None):
        timeout = aiohttp.ClientWSTimeout(ws_receive=self.timeout + 2, ws_close=0.1)
        try:
            async with asyncio.timeout(self.timeout):
                socket = await self._http.ws_connect(
                    self._url(path, via), headers=self._headers({}), timeout=timeout
                )
        except aiohttp.WSServerHandshakeError as error:
            if error.status not in (502, 503):
                raise Wrong(f"Opening {path} got {error.status}") from error
            raise
        async with socket:
            yield socket

    def _url(self, path, via=None):
        base = random.choice(self._urls) if via is None else self._urls[via % len(self._urls)]
        return f"{base}/api/v1{path}"

    def _headers(self, more):
        return dict(more) | ({"Authorization": f"Bearer {self.token}"} if self.token else {})
