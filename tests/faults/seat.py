"""One person at one table. They never poll, so a live event that is lost stalls their game."""

import asyncio
import json
import time
from contextlib import aclosing

from tests.faults.ledger import SentCommand
from tests.faults.link import Link
from tests.faults.phone import Wrong


class Seat:
    def __init__(self, crowd, phone, game, number, rng):
        self._crowd, self._phone, self._number, self._rng = crowd, phone, number, rng
        self._path = f"/games/{game}"
        self._ledger, self._account = crowd.ledger, crowd.ledger.games[game]
        self._heard = self._known = 0
        self._changed = asyncio.Event()
        self._done = []
        self._link = None
        if rng.choice(crowd.transports) == "socket":
            self._link = Link(phone, self._path, self._ledger, self._show_without_cards)

    async def listen(self, query=""):
        path, link = f"{self._path}/events{query}", self._link
        async with aclosing(link.listen(query) if link else self._phone.listen(path)) as texts:
            async for text in texts:
                event = json.loads(text)
                self._account.frames[self._number].append(event)
                self._account.show(self._number, event["seq"], text)
                self._heard = event["seq"]
                self._changed.set()
                if event["type"] == "game_ended":
                    return

    async def play(self):
        view = await self.send({"type": "cut", "entropy": self._rng.randbytes(8).hex()})
        while not view["result"]:
            if view["legal"] and not self._dozes(view):
                await self._crowd.think(self._rng)
                view = await self._move(view) or await self._look()
                continue
            while self._heard <= view["version"]:
                self._changed.clear()
                await self._changed.wait()
            view = await self._look()

    async def send(self, body, via=None):
        """Gives the view, or None if the command was refused."""
        if "id" not in body:
            body["id"] = self._rng.randbytes(6).hex()
        sent = self._account.commands.setdefault(body["id"], SentCommand(self._number, body))
        known, path = self._known, f"{self._path}/commands"
        if self._link:
            status, text = await self._link.send(body, via), None
        else:
            status, text = await self._phone.ask("POST", path, body, via=via, allow=(409, 422))
        if status == 200 and 200 not in sent.answers:
            self._ledger.moves += 1
            self._done.append(body)
            sent.answered_at = time.monotonic()
        sent.answers.add(status)
        if status != 200:
            return None
        return self._view(text, known) if text else await self._look()

    def _show_without_cards(self, text):
        """At version 1, a viewer may know no card."""
        self._account.show(self._number, 1, text)

    async def _move(self, view):
        def any_move(**changes):
            return self._rng.choice(view["legal"]) | {"version": view["version"]} | changes

        roll = self._rng.random() if self._crowd.mischievous else 1
        if roll < 0.06:
            mischief, bodies = "raced", [any_move(), any_move(), any_move()]
        elif roll < 0.12:
            mischief, bodies = "repeated at once", [any_move(id=self._rng.randbytes(6).hex())] * 3
        elif roll < 0.15:
            mischief, bodies = "repeated later", [self._rng.choice(self._done)]
        elif roll < 0.17:
            mischief, bodies = "stale", [any_move(version=view["version"] - 1)]
        elif roll < 0.175:
            mischief, bodies = "raced", [any_move(), {"type": "resign"}]
        else:
            return await self.send(any_move())
        self._ledger.mischief[mischief] += 1
        await asyncio.gather(*(self.send(body, via) for via, body in enumerate(bodies)))
        return None

    def _dozes(self, view):
        dozes = view["clock"] and not self._crowd.closing and self._rng.random() < 0.04
        self._ledger.mischief["let the clock run out"] += bool(dozes)
        return dozes

    async def _look(self):
        known = max(self._known, self._heard)
        return self._view((await self._phone.ask("GET", self._path))[1], known)

    def _view(self, text, known):
        view = json.loads(text)
        self._account.show(self._number, view["version"], text)
        if view["version"] < known:
            raise Wrong(f"{self._path} went back from version {known} to {view['version']}")
        self._known = max(self._known, view["version"])
        return view
