"""A game that shared code has never heard of goes through all of it."""

import json
from pathlib import Path

import httpx
import pytest

from deste.domain import unions
from deste.games.definition import register
from tests.coach.asking import hint, review
from tests.games.third_game import DOUBLE
from tests.support import processes
from tests.support.api import refusal
from tests.support.processes import TIMEOUT, Server, deste

pytestmark = pytest.mark.slow


@pytest.fixture
def with_double(monkeypatch):
    command = [*processes.DESTE[:-1], "tests.games.third_game.deste_with_double"]
    monkeypatch.setattr(processes, "DESTE", command)
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[2]))


def test_it_is_played_against_a_bot_projected_exported_and_verified(with_double, tmp_path, api_of):
    with Server(tmp_path) as server:
        player = api_of(server).player()
        id = player.start("double", ["me", "bot:medium"])
        player.await_turn(id)
        given = hint(player, id)
        assert (given["move"]["type"], given["reason"]["code"]) == ("double", "scores")
        player.move(player.view(id), lambda _: given["move"])

        view = player.await_turn(id)
        again = player.send(id, type="double", card=view["hand"][0], version=view["version"])
        assert refusal(again) == (422, "cannot_double")
        result = player.play_out(id)["result"]

        assert player.get("/me")["stats"]["double"]["played"] == 1
        assert player.get("/me/games", game="double")["games"][0]["result"] == result
        assert player.http.get(f"/games/{id}/moves.csv").text.count(",double,") == 2
        document = httpx.get(f"{server.url}/schema/openapi.json", timeout=TIMEOUT).json()
        schemas = document["components"]["schemas"]
        assert {"DoubleCommand", "DoubleTable", "CardDoubledSeen"} <= schemas.keys()
        assert len(review(player, id)["moves"]) == 3
        assert "No faults" in deste("audit", *server.store_flags, "--computer").stdout

        pisti = player.await_turn(player.start("pisti"))
        foreign = player.send(pisti["id"], type="double", card="AS", version=pisti["version"])
        assert refusal(foreign) == (400, "malformed")
        record = player.get(f"/games/{id}/record")

    verified = deste("verify", input=json.dumps(record))
    assert (verified.returncode, "3 computer moves" in verified.stdout) == (0, True)
    next(it for it in record["events"] if it["type"] == "card_doubled")["type"] = "card_played"
    assert deste("verify", input=json.dumps(record)).returncode == 1


def test_registering_a_game_too_late_is_refused():
    unions.members("Move")

    with pytest.raises(RuntimeError, match="must be registered before"):
        register(DOUBLE)
