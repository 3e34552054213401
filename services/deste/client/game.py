"""One seat's side of a game on a server."""

import secrets
from collections.abc import Generator, Iterator, Mapping
from contextlib import closing

import msgspec
from msgspec import Struct

from deste.client.connection import Connection
from deste.client.failures import decoded
from deste.domain import unions
from deste.domain.commands import Move
from deste.domain.public import GameEndedSeen, PublicEvent
from deste.domain.view import View
from deste.errors import Conflict, Illegal, Malformed


class _Events(Struct):
    events: "list[unions.PublicEvent]"


class RemoteGame:
    def __init__(self, connection: Connection, id: str) -> None:
        if not (id.isascii() and id.isalnum()):
            raise Malformed("`id` must be a game's id: the 20 hex digits after /g/.")
        self.id = id
        self._connection, self._path = connection, f"/games/{id}"

    def view(self) -> View:
        return self._connection.request("GET", self._path, View)

    def events(self, after: int = 0) -> list[PublicEvent]:
        return self._connection.request("GET", f"{self._path}/events?after={after}", _Events).events

    def play(self, view: View, move: Move) -> View:
        """`view` is the one that the move was chosen from. If the game has moved on, it fails."""
        if not isinstance(view, View) or view.id != self.id:
            raise Malformed("`view` must be a view of this game.")
        if not isinstance(move, Move):
            raise Malformed("`move` must be a move, such as one of a view's `legal`.")
        return self._send({"version": view.version, **msgspec.to_builtins(move)})

    def cut(self) -> View:
        return self._send({"type": "cut", "entropy": secrets.token_hex(16)})

    def resign(self) -> View:
        return self._send({"type": "resign"})

    def claim(self) -> View:
        """Wins a game in which an opponent is `away`."""
        return self._send({"type": "claim"})

    def come_back(self) -> View:
        """Takes this seat's turns back from the computer."""
        return self._send({"type": "back"})

    def follow(self, after: int = 0) -> Generator[PublicEvent, None, None]:
        """Each event above `after`, once and in order, as it happens, until the game is over."""
        with closing(self._connection.stream(f"{self._path}/events", after)) as frames:
            # The stream of a finished game stays open, and may have nothing more to say.
            if (view := self.view()).result and after >= view.version:
                return
            for frame in frames:
                if frame.event == "message":
                    event = decoded(frame.data, unions.PublicEvent)
                    after = event.seq
                    yield event
                    if isinstance(event, GameEndedSeen):
                        return
                elif frame.event == "heartbeat" and (version := frame.json()["version"]) < after:
                    detail = f"The server has this game only up to event {version}, not {after}."
                    raise Conflict("stale_version", detail)

    def turns(self) -> Iterator[View]:
        """Cuts the deck, and then waits for each of this seat's turns until the game is over."""
        view = self.view()
        with closing(self.follow(view.version)) as events:
            while view.result is None:
                if view.you in view.uncut:
                    self._cut_unless_late()
                elif view.legal:
                    yield view
                else:
                    next((event for event in events if event.seq > view.version), None)
                view = self.view()

    def _cut_unless_late(self) -> None:
        """Another device of this player may have cut, or the table may have been called off."""
        try:
            self.cut()
        except Illegal:
            if (view := self.view()).you in view.uncut and view.result is None:
                raise

    def _send(self, command: Mapping[str, object]) -> View:
        body = {"id": secrets.token_hex(8), **command}
        return self._connection.request("POST", f"{self._path}/commands", View, body)
