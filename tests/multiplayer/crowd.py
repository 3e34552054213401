"""Scripted players who all ask for quick matches at once. Each request goes to any API process."""

import asyncio
import random
import time
import uuid
from collections import Counter, defaultdict
from dataclasses import dataclass, field

import aiohttp

SEATS = {"pisti": 2, "piles": 4}


@dataclass
class Stayer:
    game: str
    tables: set = field(default_factory=set)
    seconds_to_deal: float = 0
    last: dict = field(default_factory=dict)
    listed: list = field(default_factory=list)


class Crowd:
    def __init__(self, urls, pause=1.0, on_stall=lambda table: None):
        """`on_stall` is told of a full table at which only vanishers have yet to cut."""
        self.urls, self.pause, self.on_stall = urls, pause, on_stall
        self.random = random.Random(16)
        self._turns = defaultdict(asyncio.Event)
        self._vanished = defaultdict(set)

    async def run(self, stayers, vanishers):
        """Each is a list of games, one for each player. Gives a Stayer for each who stayed."""
        async with aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0), cookie_jar=aiohttp.DummyCookieJar()
        ) as self._http:
            parts = [(self._stay, it) for it in stayers] + [(self._vanish, it) for it in vanishers]
            self.random.shuffle(parts)
            made = await asyncio.gather(*(self._call(None, "POST", "/players", {}) for _ in parts))
            done = await asyncio.gather(
                *(act(it["token"], game) for it, (act, game) in zip(made, parts, strict=True))
            )
        return [it for it in done if it]

    async def _call(self, token, method, path, body=None, refusals=()):
        url = f"{self.random.choice(self.urls)}/api/v1{path}"
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        async with self._http.request(method, url, json=body, headers=headers) as response:
            answer = await response.json()
        if response.ok:
            return answer
        assert answer["code"] in refusals, answer
        return None

    def _ask(self, token, game):
        return self._call(token, "POST", "/quick-match", {"game": game})

    def _send(self, token, id, refusals, **command):
        body = {"id": uuid.uuid4().hex} | command
        return self._call(token, "POST", f"/games/{id}/commands", body, refusals)

    async def _vanish(self, token, game):
        """Asks up to three times, and never cuts."""
        for _ in range(self.random.randint(1, 3)):
            view = await self._ask(token, game)
            self._vanished[view["id"]].add(view["you"])
            await asyncio.sleep(self.pause)

    async def _stay(self, token, game):
        stayer, began = Stayer(game), time.monotonic()
        view = await self._try_a_table(token, stayer)
        while not view:
            await asyncio.sleep(self.pause)
            view = await self._try_a_table(token, stayer)
        stayer.seconds_to_deal = time.monotonic() - began
        stayer.last = await self._play(token, view)
        stayer.listed = [it["id"] for it in (await self._call(token, "GET", "/me/games"))["games"]]
        return stayer

    async def _try_a_table(self, token, stayer):
        view = await self._ask(token, stayer.game)
        stayer.tables.add(id := view["id"])
        if view["status"] == "cutting":
            view = await self._send(token, id, ["game_over"], type="cut", entropy=uuid.uuid4().hex)
        while view and view["status"] == "cutting":
            if self._vanished[id].issuperset(view["uncut"]):
                self.on_stall(id)
            await asyncio.sleep(self.pause / 2)
            view = await self._call(token, "GET", f"/games/{id}")
        return view if view and view["table"] else None

    async def _play(self, token, view):
        id, turn = view["id"], self._turns[view["id"], view["you"]]
        while not view["result"]:
            if view["legal"]:
                move = self.random.choice(view["legal"])
                view = await self._send(token, id, (), version=view["version"], **move)
                for seat in range(len(view["seats"])) if view["result"] else [view["turn"]]:
                    self._turns[id, seat].set()
            else:
                await turn.wait()
                turn.clear()
                view = await self._call(token, "GET", f"/games/{id}")
        return view


def faults_in(stayers):
    """Everybody played one game to its end, with as many others who stayed as it has seats."""
    faults, sizes = [], Counter(it.last["id"] for it in stayers)
    if len({(it.last["id"], it.last["you"]) for it in stayers}) != len(stayers):
        faults.append("Two players had one seat.")
    for it in stayers:
        id = it.last["id"]
        if it.last["result"]["reason"] != "played" or sizes[id] != SEATS[it.game]:
            faults.append(f"{id} was not played out by {SEATS[it.game]} people.")
        if it.listed != [id]:
            faults.append(f"A player of {id} has the games {it.listed}.")
    return faults
