"""A relay on loopback that can lose what it carries."""

import asyncio
from contextlib import suppress


class Wire:
    def __init__(self, port):
        self._onward = port
        self._ends = set()
        self.losing = set()
        """Of "requests" and "replies"."""

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._relay, "127.0.0.1", 0)
        self.port = self._server.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *_):
        self._server.close()
        self.cut()

    def cut(self):
        for end in list(self._ends):
            end.transport.abort()
        self.losing = set()

    async def _relay(self, near, near_end):
        ends = [near_end]
        try:
            with suppress(OSError):
                far, far_end = await asyncio.open_connection("127.0.0.1", self._onward)
                ends.append(far_end)
                self._ends.update(ends)
                await asyncio.gather(
                    self._carry("requests", near, far_end), self._carry("replies", far, near_end)
                )
        finally:
            for end in ends:
                self._ends.discard(end)
                end.close()

    async def _carry(self, direction, source, sink):
        with suppress(OSError):
            while (chunk := await source.read(65536)) and not sink.is_closing():
                if direction not in self.losing:
                    sink.write(chunk)
        sink.close()
