"""Plays by touch against a person elsewhere, through one seeded fault after another."""

import random
import time
from dataclasses import dataclass

from tests.e2e import table
from tests.e2e.offline.device import await_link, await_screens, await_socket, await_stored, stored
from tests.support.api import ok
from tests.support.processes import until
from tests.support.proxy import FAULTS

SEATS = {"pisti": ["me", "open"], "piles": ["me", "bot:easy", "open", "bot:medium"]}


@dataclass
class Weathered:
    """`seconds` runs from the network's return until the table has caught up."""

    fault: str
    tab_killed: bool
    seconds: float


class Storm:
    def __init__(self, page, proxy, api, seed):
        self.page, self.proxy = page, proxy
        self.rng = random.Random(seed)
        self.me, self.friend = api.player(), api.player()
        self.game = None
        self.games = 0

    def weather(self, count, kinds=FAULTS):
        """Yields each fault once it has been survived. Every kind comes up in each round."""
        faults = []
        for number in range(count):
            faults = faults or self.rng.sample(kinds, len(kinds))
            if not self.game or self.me.view(self.game)["result"]:
                self._sit_down()
            fault = faults.pop()
            try:
                weathered = self._suffer(fault)
            except Exception as error:
                error.add_note(
                    f"Fault {number}, {fault}: tapped {self.tapped}, made {self._made()}"
                )
                error.add_note(f"The page says: {self.page.locator('body').inner_text()!r}")
                error.add_note(f"Its outbox: {stored(self.page)['outbox']}")
                error.add_note(f"The server's view: {self.me.view(self.game)}")
                raise
            yield weathered

    def _sit_down(self):
        name = list(SEATS)[self.games % 2]
        view = self.me.create(name, SEATS[name])
        self.game, self.tapped, self.games = view["id"], [], self.games + 1
        ok(self.friend.join(view))
        self.friend.cut(self.game)
        table.sit(self.page, self.proxy.url, self.me, self.game)
        await_screens(self.page)
        self._await_agreement()

    def _suffer(self, fault):
        rng = self.rng
        lasts, kills, resigns = (
            rng.uniform(0.1, 1.6),
            fault and rng.random() < 0.15,
            rng.random() < 0.04,
        )
        if self.proxy.transport == "socket":
            await_socket(self.page, self.proxy)
        before = self.me.view(self.game)
        with self.proxy.suffering(fault):
            if before["legal"]:
                self._tap(rng.choice(before["legal"]))
            # The length of the fault itself, not a wait for something to happen.
            self.page.wait_for_timeout(lasts * 1000)
            view = self.friend.view(self.game)
            if view["legal"]:
                self.friend.send(self.game, type="resign") if resigns else self.friend.move(view)
            if kills:
                self._kill_tab(before["version"])
        healed = time.monotonic()
        if kills:
            self.page.goto(f"{self.proxy.url}/g/{self.game}")
        self._await_agreement()
        seconds = time.monotonic() - healed
        await_link(self.page, "live")
        if kills:
            await_screens(self.page)
        assert self._made() == self.tapped
        return Weathered(fault, kills, seconds)

    def _tap(self, move):
        if move["type"] == "skip":
            table.await_turn(self.page)
            table.skip(self.page)
        else:
            table.play(self.page, move["card"], move.get("pile"))
        self.tapped.append((move.get("card"), move.get("pile")))

    def _kill_tab(self, tapped_at):
        def on_disk(outbox):
            last = outbox["commands"][-1] if outbox else {}
            return last.get("version") == tapped_at or self._made() == self.tapped

        await_stored(self.page, "outbox", self.game, on_disk)
        killed, self.page = self.page, self.page.context.new_page()
        killed.close()

    def _made(self):
        return [
            (event["card"], event.get("pile")) if event["type"] == "card_played" else (None, None)
            for event in self.me.events(self.game)
            if event["type"] in ("card_played", "turn_skipped") and event["seat"] == 0
        ]

    def _await_agreement(self):
        """Until the server has every tapped move and waits for a person, and the table shows it."""

        def settled():
            landed = len(self._made()) >= len(self.tapped)
            view = self.me.view(self.game)
            person = view["turn"] is not None and view["seats"][view["turn"]]["kind"] == "human"
            return landed and (person or view["result"]) and view

        view = until(settled)
        shown = f".table[data-version='{view['version']}']:not([data-pending])"
        self.page.wait_for_function("it => document.querySelector(it)", arg=shown)
