"""One seat's socket. It connects again for ever, and sends each command until it is answered."""

import asyncio
import json

import aiohttp

from tests.faults.phone import BROKEN, Wrong

_EXCUSED = {None, 1000, 1001, 1006, 1012, 4408, 4409, 4503}


class Link:
    def __init__(self, phone, path, ledger, show):
        """`show` is given all in a frame that is not an event."""
        self._phone, self._path, self._ledger, self._show = phone, f"{path}/socket", ledger, show
        self._socket, self._last, self._waiting = None, 0, {}

    async def listen(self, query=""):
        """Yields the text of each event, resuming wherever the socket broke."""
        while True:
            try:
                where = f"{self._path}{query or '?'}&beat=2&after={self._last}"
                async with self._phone.socket(where) as self._socket:
                    async for frame in self._frames(self._socket):
                        events = frame.get("events", ())
                        self._last = events[-1]["seq"] if events else self._last
                        if answer := self._waiting.pop(frame.get("answer"), None):
                            answer.set_result((frame, self._last))
                        for event in events:
                            yield json.dumps(event)
            except BROKEN as error:
                self._ledger.retries[type(error).__name__] += 1
            finally:
                self._socket = None
                while self._waiting:
                    self._waiting.popitem()[1].set_result((None, 0))
            await asyncio.sleep(0.1)

    async def send(self, body, via=None):
        """Gives the answer's status. With `via`, it first goes on a new socket to that API."""
        while True:
            try:
                async with asyncio.timeout(self._phone.timeout):
                    shared = self._socket and via is None
                    frame = await (self._on_own(body) if shared else self._on_new(body, via))
                status = frame.get("problem", {}).get("status", 200)
            except (*BROKEN, ConnectionError) as error:
                status = type(error).__name__
            if status in (200, 409, 422):
                self._ledger.on_sockets += 1
                return status
            if isinstance(status, int) and status != 503:
                raise Wrong(f"{body} on {self._path} got {frame}")
            self._ledger.retries[status] += 1
            via = None
            await asyncio.sleep(0.1)

    async def _on_own(self, body):
        answer = self._waiting[body["id"]] = asyncio.get_running_loop().create_future()
        await self._socket.send_json(body)
        frame, heard = await asyncio.shield(answer)
        if frame is None:
            raise ConnectionResetError
        if "problem" not in frame and heard <= body.get("version", 0):
            raise Wrong(f"{body} on {self._path} was answered before its events")
        return frame

    async def _on_new(self, body, via):
        async with self._phone.socket(f"{self._path}?after={2**31}", via) as socket:
            await socket.send_json(body)
            async for frame in self._frames(socket):
                if "answer" in frame:
                    return frame
        raise ConnectionResetError

    async def _frames(self, socket):
        async for message in socket:
            if message.type is aiohttp.WSMsgType.TEXT:
                frame = json.loads(message.data)
                self._show(json.dumps(frame | {"events": None}))
                yield frame
        if socket.close_code not in _EXCUSED:
            raise Wrong(f"{self._path} was closed with {socket.close_code}")
        self._ledger.retries[f"close code {socket.close_code}"] += 1
