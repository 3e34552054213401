"""Finds a position worth testing by playing games between people through the API."""

import random
from dataclasses import dataclass

from tests.e2e import table
from tests.support.api import ok


@dataclass
class Position:
    """`view` is that of the seat on turn, and `found` is what was looked for."""

    url: str
    players: list
    view: dict
    found: object

    @property
    def id(self):
        return self.view["id"]

    @property
    def seat(self):
        return self.view["you"]

    @property
    def mover(self):
        return self.players[self.seat]

    def after(self, places=1):
        return self.players[(self.seat + places) % len(self.players)]

    def open(self, page, player=None, **prefs):
        table.sit(page, self.url, player or self.mover, self.id, **prefs)
        page.wait_for_selector("main[data-link=live]")
        page.wait_for_selector(f".table[data-version='{self.view['version']}']")
        return page

    def move(self, player, **move):
        view = player.await_turn(self.id)
        return player.move(view, lambda legal: {"type": "play"} | move if move else legal[0])

    def moves_since(self):
        events = self.mover.events(self.id, self.view["version"])
        return [it for it in events if it["type"] in ("card_played", "turn_skipped")]


def seated(api, game, names, **settings):
    players = [api.player(name) for name in names]
    view = players[0].create(game, ["me"] + ["open"] * (len(names) - 1), **settings)
    for guest in players[1:]:
        ok(guest.join(view))
    for player in players:
        player.cut(view["id"])
    return view["id"], players


def find(api, game, wanted=lambda view: True, names=None, **settings):
    """The first position, once everyone has moved, in which `wanted(view)` is true."""
    names = names or ["Ada", "Bora", "Can", "Defne"][: 2 if game == "pisti" else 4]
    for _ in range(200):
        id, players = seated(api, game, names, **settings)
        view, made = players[0].view(id), 0
        while not view["result"]:
            mover = players[view["turn"]]
            view = mover.view(id)
            if made >= len(players) and (found := wanted(view)):
                return Position(api.url, players, view, found)
            view, made = mover.move(view, _any_card), made + 1
    raise AssertionError("No game came to such a position")


def _any_card(legal):
    return random.choice([move for move in legal if move["type"] == "play"] or legal)


def takers(view):
    """The cards of a Pişti hand that would take the pile."""
    pile = view["table"]["pile"]
    return [card for card in view["hand"] if pile and card[0] in ("J", pile[-1][0])]


def no_take_in_hand(view):
    """Both hold three cards or more, and nothing in this hand takes the pile."""
    return min(view["table"]["hands"]) >= 3 and not takers(view)


def pisti_card(view):
    pile = view["table"]["pile"]
    lone = len(pile) == 1 and not view["table"]["face_down"] and pile[0][0] != "J"
    matches = (card for card in view["hand"] if lone and card[0] == pile[0][0])
    return view["table"]["stock"] and next(matches, None)
