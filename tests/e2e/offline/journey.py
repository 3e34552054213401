"""Plays carried matches against the expert while the network drops and returns, from a seed.

A fault is healed only after its turns have been played, so a turn that waited for the network
would never end.
"""

import random
import time
from collections import defaultdict

from tests.e2e.offline.device import cards_played
from tests.support.processes import until
from tests.support.proxy import FAULTS

_TABLE = """() => ({
    hand: [...document.querySelectorAll(".hand button [data-card]")].map(it => it.dataset.card),
})"""
_SAVED = "() => !!document.querySelector('.table:not([data-pending])')"
_HINT = "[aria-label=Hint]"


class Journey:
    """`turns` has the seconds from each tap to the next turn, by the fault that it was made in."""

    def __init__(self, phone, proxy, api, seed, options):
        self.phone, self.proxy, self.options = phone, proxy, options
        self.rng, self.player = random.Random(seed), api.player()
        self.turns = defaultdict(list)
        self.faults = self.kills = self.hints = self.matches = 0
        phone.sign_in(self.player)

    def play_match(self, most_faults, deadline=float("inf")):
        """To its end, with no more than that many faults in all the matches so far.

        At the `deadline`, on the monotonic clock, the player resigns instead.
        """
        self._sit_down()
        kinds = []
        while self.phone.await_turn():
            if time.monotonic() > deadline:
                self._resign()
                break
            if self.faults >= most_faults:
                self._turn(None)
                continue
            kinds = kinds or self.rng.sample(FAULTS, len(FAULTS))
            self._suffer(kinds.pop())
            for _ in range(self.rng.randint(0, 2)):
                self._turn(None)
        self._check()
        self.matches += 1

    def _sit_down(self):
        self.game = self.player.start("pisti", ["me", "bot:expert"], options=self.options)
        self.tapped, self.logs, self.hinted = [], [], []
        self.phone.open(f"/g/{self.game}")
        self.phone.wait_for("() => !!navigator.serviceWorker.controller")
        until(lambda: self.game in self.phone.stored()["offline"], every=0.2)

    def _suffer(self, fault):
        self.faults += 1
        with self.proxy.suffering(fault):
            for _ in range(self.rng.randint(1, 3)):
                self._turn(fault)
            self.logs.append(self.phone.stored()["offline"].get(self.game, {}).get("entries", []))
            if self.rng.random() < 0.15 or self.faults == 2:
                self.kills += 1
                self.phone.kill_tab()
                self.phone.open(f"/g/{self.game}")
                self._turn(fault)

    def _turn(self, fault):
        if not self.phone.await_turn():
            return
        if fault in ("drop", "stall", "portal") and self.rng.random() < 0.25:
            self._take_hint()
        shown = self.phone.evaluate(_TABLE)
        self.tapped.append((sorted(shown["hand"]), self.phone.play(self.rng)))
        began = time.monotonic()
        self.phone.wait_for(_SAVED)
        self.phone.await_turn()
        self.turns[fault].append(time.monotonic() - began)

    def _take_hint(self):
        self.phone.click(_HINT)
        self.phone.wait_for("() => !!document.querySelector('.counsel .move-name')")
        self.phone.click(".counsel button")
        self.hints += 1
        self.hinted.append(len(self.tapped))

    def _resign(self):
        def delivered():
            return len(cards_played(self.player.events(self.game), 0)) == len(self.tapped)

        until(delivered, every=0.1)
        self.player.await_turn(self.game)
        self.player.resign(self.game)
        self.phone.wait_for("() => !!document.querySelector('dialog.result')")

    def _await_delivery(self):
        """The server may be most of a match behind, so the time-out is for each step of its log."""
        while not (view := self.player.view(self.game))["result"]:
            until(lambda: self.player.view(self.game)["version"] > view["version"], every=0.1)

    def _check(self):
        self._await_delivery()
        record = self.player.get(f"/games/{self.game}/record")
        events = record["events"]

        assert _turns(events) == (self.tapped, self.hinted)
        for log in self.logs:
            assert _untimed(log[1:]) == _untimed(events[1 : len(log)])
        score = self.phone.evaluate(
            "() => document.querySelector('.final-score [aria-hidden]').innerText"
        )
        assert score == "{} – {}".format(*record["result"]["scores"])
        assert "divergence" not in self.phone.stored()["games"][self.game]
        # A move made before the game was carried may be the stand-in's, which the app can't check.
        verdict = "incomplete" if any(it.get("engine") == "plain-1" for it in events) else "played"
        self.phone.wait_for(f"() => !!document.querySelector('[data-verdict={verdict}]')")


def _untimed(events):
    return [event | {"at": None} for event in events]


def _turns(events):
    """Seat 0's hand and card at each of its turns, and the turns on which it had a hint."""
    hand, turns, hinted = [], [], []
    for event in events:
        if event["type"] == "hands_dealt":
            hand = sorted(event["hands"][0])
        elif event["type"] == "hint_given":
            hinted.append(len(turns))
        elif event["type"] == "card_played" and event["seat"] == 0:
            turns.append((hand, event["card"]))
            hand = [card for card in hand if card != event["card"]]
    return turns, hinted
