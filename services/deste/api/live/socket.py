"""One viewer's socket: a feed going out, and commands coming in, one at a time."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from time import perf_counter
from typing import Any

from litestar import WebSocket
from litestar.exceptions import WebSocketDisconnect
from msgspec import Struct

from deste.api import access, limits, problems
from deste.api.address import client_address
from deste.api.body import decode_body
from deste.api.command_bodies import CommandBody, CommandId
from deste.api.live.feed import Feed
from deste.api.live.frames import encode_frames
from deste.api.routes.commands import run_command
from deste.errors import Conflict, Malformed, Unauthorized
from deste.players.directory import HeldToken, Player

_NOT_TEXT, _NOT_A_COMMAND, _RESTARTING = 1003, 1007, 1012
_PROBLEM = 4000
"""Plus the status that a request would get."""

_GONE = (WebSocketDisconnect, OSError)


class _Identified(Struct):
    id: CommandId


class TableSocket:
    __slots__ = ("_address", "_closing", "_feed", "_observe", "_sending", "_socket", "_token")

    def __init__(self, socket: WebSocket[Any, Any, Any], feed: Feed) -> None:
        self._socket, self._feed = socket, feed
        self._address = client_address(socket.scope)
        self._token = HeldToken(feed.token) if feed.token else None
        self._observe: Callable[[int, float], None] | None
        self._observe = socket.scope["state"].get("observe_command")
        # Held through a command, so that its events and its answer leave in one frame.
        self._sending = asyncio.Lock()
        self._closing: tuple[int, str] | None = None

    async def run(self) -> None:
        """Returns once either side has ended the socket."""
        listener = self._feed.listener
        self._feed.open()
        commands = asyncio.create_task(self._take_commands())
        try:
            while True:
                async with self._sending:
                    if listener.closed:
                        break
                    await self._flush({})
                await listener.woken()
            commands.cancel()
            with suppress(*_GONE):
                await self._socket.close(*self._closing or await self._why_the_feed_ended())
        finally:
            commands.cancel()
            self._feed.close()

    async def _take_commands(self) -> None:
        """Nothing more is read until a command is answered, so a sender can't fill the memory."""
        listener = self._feed.listener
        while (message := await self._socket.receive())["type"] == "websocket.receive":
            async with self._sending:
                if listener.closed:
                    return
                if (text := message.get("text")) is None:
                    self._end(_NOT_TEXT, "Frames are JSON text.")
                    return
                listener.muted = True
                answer, first_seq = await self._answer(text)
                listener.muted = False
                if answer is None:
                    self._end(_NOT_A_COMMAND, "A frame is a JSON command with an `id`.")
                    return
                await self._flush(answer, first_seq)
                if listener.closed:
                    listener.wake()
                    return
        self._end(1000, "")

    async def _answer(self, text: str) -> tuple[dict[str, Any] | None, int]:
        """None if the frame has no id to answer. Also the `seq` of the command's first event."""
        began, status, first_seq = perf_counter(), 200, 0
        try:
            data = decode_body(text, CommandBody)
            first_seq = await self._carry_out(data)
            answer: dict[str, Any] = {"answer": data.id}
        except Exception as error:
            try:
                answer = {"answer": decode_body(text, _Identified).id}
            except Malformed:
                return None, 0
            refusal = problems.answer(self._socket, error)
            answer["problem"], status = refusal.content, refusal.content.status
            if wait := refusal.headers.get("Retry-After"):
                answer["retry_after"] = int(wait)
        if self._observe:
            self._observe(status, perf_counter() - began)
        return answer, first_seq

    async def _carry_out(self, data: CommandBody) -> int:
        feed = self._feed
        if not self._token:
            raise Unauthorized("no_token", "A key only lets you watch. Connect with a token.")
        player = await self._player(self._token)
        history = await run_command(feed.services, player, feed.listener.game, data)
        # Pub/sub may bring these only after the answer has left.
        feed.listener.add_entries(history.entries[feed.cursor.version :])
        return next((it.seq for it in reversed(history.entries) if it.command_id == data.id), 0)

    async def _player(self, token: HeldToken) -> Player:
        """As `authenticate` does for a request."""
        services = self._feed.services
        await services.limits.spend(limits.ADDRESS_REQUESTS, self._address)
        player = await services.players.by_held_token(token)
        await services.limits.spend(limits.REQUESTS, player.id)
        return player

    async def _flush(self, answer: dict[str, Any], first_seq: int = 0) -> None:
        feed = self._feed
        sent = feed.cursor.version
        try:
            batch = await feed.poll()
            sent = feed.cursor.version if batch or not feed.listener.closed else sent
        except Exception as error:
            batch = []
            self._end(*self._code_for(error))
        if sent < first_seq:
            # No answer goes ahead of its events. The client repeats the command, and gets both.
            answer = {}
            feed.listener.close()
        try:
            for frame in encode_frames(batch, answer):
                await self._socket.send({"type": "websocket.send", "text": frame, "bytes": None})
        except _GONE:
            self._end(1000, "")

    async def _why_the_feed_ended(self) -> tuple[int, str]:
        """Whatever connecting again would meet."""
        feed, id = self._feed, self._feed.listener.game
        if feed.services.hub.closed:
            return _RESTARTING, "The server is restarting. Connect again."
        try:
            if self._token:
                player = await self._player(self._token)
                access.seat_in(await access.current_game(feed.services, id), player)
            else:
                await access.viewer(feed.services, self._socket, id, feed.key)
        except Exception as error:
            return self._code_for(error)
        return self._code_for(Conflict("stale_version", "The log or your seat has changed."))

    def _code_for(self, error: Exception) -> tuple[int, str]:
        problem = problems.answer(self._socket, error).content
        return _PROBLEM + problem.status, problem.code

    def _end(self, code: int, reason: str) -> None:
        self._closing = self._closing or (code, reason)
        self._feed.listener.close()
