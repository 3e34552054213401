"""People who play game after game, several at once, and write down all they are told."""

import asyncio
import json
import random
from contextlib import suppress

import aiohttp

from tests.faults.ledger import Ledger
from tests.faults.phone import Phone, Wrong
from tests.faults.seat import Seat

TRANSPORTS = ("http", "socket")

_PEOPLE = 6
_TABLES = (
    {"game": "pisti", "seats": ["me", "open"]},
    {"game": "pisti", "seats": ["me", "bot:medium"]},
    {"game": "piles", "seats": ["me", "open", "bot:easy", "bot:medium"]},
    {"game": "pisti", "seats": ["me", "open"], "clock": 5},
    {"game": "piles", "seats": ["bot:easy", "bot:medium", "me", "bot:easy"]},
    {
        "game": "pisti",
        "seats": ["me", "open", "open", "bot:easy"],
        "options": {"jack_up": "buried"},
    },
    {"game": "pisti", "seats": ["bot:easy", "me"], "options": {"target": 101}},
    {"game": "piles", "seats": ["me", "open", "open", "open"], "clock": 5},
    {"game": "pisti", "seats": ["me", "bot:hard"]},
)


class Crowd:
    """`seconds` is how long a request is waited for before it is sent again.

    Each person at each table takes one of the `transports`.
    """

    def __init__(
        self, urls, seed, *, tables=6, seconds=1.5, mischievous=True, ssl=True, transports=("http",)
    ):
        self.transports = transports
        self.ledger, self.people = Ledger(), []
        self.mischievous, self.closing = mischievous, False
        self._urls, self._seed, self._timeout, self._ssl = urls, seed, seconds, ssl
        self._table_count = tables

    async def __aenter__(self):
        self._http = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0, ssl=self._ssl),
            cookie_jar=aiohttp.DummyCookieJar(),
        )
        self._stranger = self._phone()
        for _ in range(_PEOPLE):
            _, made = await self._stranger.ask("POST", "/players", {})
            self.people.append(self._phone(json.loads(made)["token"]))
        self._tables = [asyncio.create_task(self._table(n)) for n in range(self._table_count)]
        return self

    async def __aexit__(self, *_):
        for table in self._tables:
            table.cancel()
        await asyncio.wait(self._tables)
        await self._http.close()

    async def think(self, rng):
        await asyncio.sleep(rng.uniform(0.02, 0.15) * (not self.closing))

    async def moves_on(self, moves, seconds=60):
        """Waits for more commands to be acknowledged. False if play has stopped or gone wrong."""
        goal = self.ledger.moves + moves
        try:
            async with asyncio.timeout(seconds):
                while self.ledger.moves < goal and not self.ledger.violations:  # noqa: ASYNC110
                    await asyncio.sleep(0.02)
        except TimeoutError:
            self.ledger.violations.append(f"Play stood still for {seconds} s")
        return not self.ledger.violations

    async def finish(self, seconds=90):
        """Lets the games in progress be played out."""
        self.closing = True
        with suppress(TimeoutError):
            async with asyncio.timeout(2 if self.ledger.violations else seconds):
                await asyncio.gather(*self._tables)

    def _phone(self, token=None):
        return Phone(self._http, self._urls, self.ledger, self._timeout, token)

    async def _table(self, number):
        rng = random.Random(f"{self._seed} table {number}")
        try:
            await self._game(rng, _TABLES[number % len(_TABLES)])
            while not self.closing:
                await self._game(rng, rng.choice(_TABLES))
        except* Wrong as violations:
            self.ledger.violations += map(str, violations.exceptions)

    async def _game(self, rng, wish):
        host, *guests = rng.sample(self.people, 1 + wish["seats"].count("open"))
        once = {"Idempotency-Key": rng.randbytes(8).hex()}
        view = json.loads((await host.ask("POST", "/games", wish, once))[1])
        id, account = view["id"], self.ledger.games[view["id"]]
        account.players[view["you"]] = host
        for guest in guests:
            _, seated = await guest.ask("POST", f"/games/{id}/join", {"invite": view["invite"]})
            account.players[json.loads(seated)["you"]] = guest
        async with asyncio.TaskGroup() as table:
            for number, phone in account.players.items():
                seat = Seat(self, phone, id, number, random.Random(rng.random()))
                table.create_task(seat.listen())
                table.create_task(seat.play())
            if rng.random() < 0.3:
                key = json.loads((await host.ask("PUT", f"/games/{id}/share"))[1])["key"]
                table.create_task(Seat(self, self._stranger, id, None, rng).listen(f"?key={key}"))
        account.finished = True
