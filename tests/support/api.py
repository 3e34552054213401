"""Players who use the public API, as a script would."""

import json
import random
import uuid
from contextlib import contextmanager

import httpx

from tests.support.processes import TIMEOUT, until


class Api:
    def __init__(self, url):
        self.url = url
        self._clients = []

    def client(self, token=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        # Plain HTTP on loopback: loading the certificate store would only cost time.
        made = httpx.Client(
            base_url=f"{self.url}/api/v1", headers=headers, timeout=TIMEOUT, verify=False
        )
        self._clients.append(made)
        return made

    def player(self, name=None):
        made = ok(self.client().post("/players", json={"name": name} if name else {}))
        return self.holder(made["token"], made["id"])

    def holder(self, token, id=None):
        return Player(self.client(token), token, id)

    def table(self, game="pisti", people=2, **settings):
        """A game among people, dealt. Gives its id, and the players in seat order."""
        players = [self.player() for _ in range(people)]
        view = players[0].create(game, ["me"] + ["open"] * (people - 1), **settings)
        for guest in players[1:]:
            ok(guest.join(view))
        for player in players:
            player.cut(view["id"])
        return view["id"], players

    def close(self):
        for client in self._clients:
            client.close()


class Player:
    """`http` is an httpx client under /api/v1 that carries the token."""

    def __init__(self, http, token, id):
        self.http, self.token, self.id = http, token, id

    def get(self, path, **params):
        return ok(self.http.get(path, params=params))

    def create(self, game="pisti", seats=None, **settings):
        seats = seats or ["me"] + ["bot:easy"] * (3 if game == "piles" else 1)
        return ok(self.http.post("/games", json={"game": game, "seats": seats} | settings))

    def join(self, view):
        return self.http.post(f"/games/{view['id']}/join", json={"invite": view["invite"]})

    def send(self, game, **command):
        return self.http.post(f"/games/{game}/commands", json={"id": uuid.uuid4().hex} | command)

    def cut(self, game):
        return ok(self.send(game, type="cut", entropy=uuid.uuid4().hex))

    def start(self, game="pisti", seats=None, **settings):
        """A game against the computer, dealt. Gives its id."""
        return self.cut(self.create(game, seats, **settings)["id"])["id"]

    def view(self, game):
        return self.get(f"/games/{game}")

    def events(self, game, after=0):
        return self.get(f"/games/{game}/events", after=after)["events"]

    def await_turn(self, game):
        """The view once it is this player's turn, or the game is over."""

        def ready():
            view = self.view(game)
            return view if view["legal"] or view["result"] else None

        return until(ready, every=0.003)

    def move(self, view, choose=random.choice):
        return ok(self.send(view["id"], version=view["version"], **choose(view["legal"])))

    def play_out(self, game, choose=random.choice):
        while not (view := self.await_turn(game))["result"]:
            self.move(view, choose)
        return view

    def finished(self, game="pisti", seats=None, **settings):
        """The last view of a whole game against the computer."""
        return self.play_out(self.start(game, seats, **settings))

    def resign(self, game):
        return ok(self.send(game, type="resign"))

    @contextmanager
    def listen(self, game, headers=None, **params):
        """Yields an iterator of frames: dicts with `data`, and `id` or `event`."""
        headers = {"Accept": "text/event-stream"} | (headers or {})
        path = f"/games/{game}/events"
        with self.http.stream("GET", path, params=params, headers=headers) as response:
            assert response.status_code == 200, response.read()
            yield _frames(response.iter_lines())


def play_together(game, players, choose=random.choice):
    """Plays a game among people to its end. `players` are in seat order."""
    view = players[0].view(game)
    while not view["result"]:
        mover = players[view["turn"]]
        view = mover.move(mover.view(game), choose)
    return view


def ok(response):
    assert response.is_success, f"{response.status_code} {response.text}"
    return response.json()


def refusal(response):
    assert response.headers["content-type"].startswith("application/problem+json")
    return response.status_code, response.json()["code"]


def _frames(lines):
    frame = {}
    for line in lines:
        name, _, value = line.partition(": ")
        if name:
            frame[name] = json.loads(value) if name == "data" else value
        elif not line and frame:
            yield frame
            frame = {}
