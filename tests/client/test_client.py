import re
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import pytest

import deste
import deste.client
from deste.client import Client, Unreachable, connection
from deste.errors import DesteError
from tests.multiplayer.leaving import leave
from tests.multiplayer.tables import seat
from tests.support.api import ok
from tests.support.processes import free_port
from tests.support.proxy import Proxy

ROOT = Path(__file__).parents[2]


@pytest.fixture
def proxy(server):
    with Proxy(server) as running:
        yield running


@pytest.fixture
def client(proxy):
    with Client(proxy.url) as made:
        made.sign_up("Ada")
        yield made


@contextmanager
def briefly(proxy, fault):
    proxy.begin(fault)
    healing = threading.Timer(0.4, proxy.heal)
    healing.start()
    yield
    healing.join()


def play_out(game):
    for view in game.turns():
        game.play(view, view.legal[0])
    return game.view()


def python(*args):
    return subprocess.run([sys.executable, *args], cwd=ROOT, capture_output=True, text=True)


def test_the_example_in_the_docs_runs_and_every_public_name_is_described(server):
    page, names = (ROOT / "docs/python.md").read_text().partition("\n## A client")[2], {}
    [example] = re.findall(r"```python\n(.*?)```", page, re.S)

    exec(example.replace("http://127.0.0.1:8000", server.url), names)

    assert names["result"].reason == "played"
    public = {*deste.client.__all__, *vars(Client), *vars(deste.client.RemoteGame)}
    assert [name for name in public if name[0] != "_" and f"`{name}" not in page] == []


def test_the_example_bot_plays_a_game_and_prints_the_result(server):
    done = python("examples/bot.py", server.url)

    assert done.returncode == 0, done.stderr
    assert re.fullmatch(r"Example bot \d+, the computer \d+\n", done.stdout)


def test_importing_deste_loads_no_client():
    done = python("-c", "import deste, sys; print({'httpx', 'deste.client'} & set(sys.modules))")

    assert done.stdout == "set()\n"


def test_two_clients_play_piles_together_by_a_link(client, server):
    game = client.create("piles", ["me", "open", "bot:easy", "bot:easy"])
    with Client(f"{server.url}/") as friend, ThreadPoolExecutor() as pool:
        friend.sign_up()
        joined = friend.join(f"Come! {server.url}/j/{game.view().invite}")
        mine, theirs = pool.map(play_out, (game, joined))

    assert (mine.you, theirs.you, mine.result.reason) == (0, 1, "played")
    assert list(game.follow()) == game.events()
    assert list(game.follow(mine.version)) == list(game.turns()) == []


@pytest.mark.parametrize("fault", ["drop answers", "drop", "portal"])
def test_a_new_game_and_a_move_count_once_on_a_bad_network(client, proxy, api, fault):
    with briefly(proxy, fault):
        game = client.create("pisti", ["me", "bot:easy"])
    view = next(game.turns())
    with briefly(proxy, fault):
        game.play(view, view.legal[0])

    me = api.holder(client.token)
    assert [it["id"] for it in me.get("/me/games")["games"]] == [game.id]
    played = [it for it in me.events(game.id) if it["type"] == "card_played" and it["seat"] == 0]
    assert [it["card"] for it in played] == [view.legal[0].card]


@pytest.mark.parametrize("fault", ["drop", "stall"])
def test_following_resumes_with_no_event_missed_or_repeated(proxy, api, monkeypatch, fault):
    monkeypatch.setattr(connection, "_TIMEOUT_SECONDS", 1)
    player = api.player()
    id = player.start()
    with Client(proxy.url, f"{player.token}\n") as client:
        events = client.game(id).follow()
        seen = [next(events) for _ in range(player.await_turn(id)["version"])]
        with proxy.suffering(fault):
            player.move(player.view(id))
            player.resign(id)
        seen += events

        assert seen == client.game(id).events()


def test_a_refusal_has_the_servers_code(client, api):
    game = client.create("pisti", ["me", "bot:easy"])
    view = next(game.turns())
    with pytest.raises(deste.Illegal, match="no skipping"):
        game.play(view, deste.Skip())
    game.play(view, view.legal[0])

    for attempt, code in [
        (lambda: game.play(view, view.legal[1]), "stale_version"),
        (lambda: next(game.follow(9999)), "stale_version"),
        (lambda: game.play(view, "AS"), "malformed"),
        (lambda: client.create("poker", ["me"]), "malformed"),
        (lambda: client.game("../me"), "malformed"),
        (lambda: client.join("AAAA-AAAA"), "invite_unknown"),
        (lambda: next(client.game(api.player().start()).follow()), "game_not_found"),
        (lambda: Client("localhost:8000"), "malformed"),
    ]:
        with pytest.raises(deste.DesteError) as raised:
            attempt()
        assert raised.value.code == code


def test_it_signs_in_by_a_code_and_stops_when_signed_out(server, api):
    player = api.player()
    id = player.create(seats=["me", "open"])["id"]
    with Client(server.url) as client:
        client.sign_in(ok(player.http.post("/me/links"))["code"])
        events = client.game(id).follow()
        next(events)
        player.http.delete("/me/devices")

        with pytest.raises(deste.DesteError, match="doesn't know that token"):
            next(events)


def test_it_gives_up_at_once_on_a_wrong_address_and_in_time_on_a_lost_server(proxy):
    nowhere = f"http://127.0.0.1:{free_port()}"
    with proxy.suffering("portal"):
        for url, why in ((nowhere, "refused"), (proxy.url, "something else answers")):
            with Client(url, retry_for=999) as client, pytest.raises(Unreachable, match=why):
                client.sign_up()
    with Client(proxy.url, retry_for=0.3) as client:
        client.sign_up()
        proxy.begin("drop")
        with pytest.raises(Unreachable):
            client.create("pisti", ["me", "open"])


def test_a_client_comes_back_and_claims(server, api):
    players = api.player(), api.player()
    id = seat(*players, clock=600)
    with Client(server.url, players[0].token) as one, Client(server.url, players[1].token) as other:
        leave(server, id, players, 1)
        assert not other.game(id).come_back().away
        with pytest.raises(DesteError) as refused:
            one.game(id).claim()
        assert refused.value.code == "cannot_claim"

        leave(server, id, players, 1)
        result = one.game(id).claim().result

    assert (result.winner, result.reason) == (0, "claimed")
