"""A player that declares itself a bot is shown as one, for good."""

import io

import pytest

import deste
from deste.client import Client
from tests.support.api import ok, play_together, refusal

HAL = {"kind": "human", "name": "Hal", "bot": True}
ADA = {"kind": "human", "name": "Ada"}


def bot(api):
    made = ok(api.client().post("/players", json={"name": "Hal", "bot": True}))
    return api.holder(made["token"], made["id"])


def code_of(player):
    return {"code": ok(player.http.post("/me/links"))["code"]}


def test_a_bot_is_marked_wherever_its_name_is(api):
    ada, hal = api.player("Ada"), bot(api)
    view = ada.create("pisti", ["me", "open"])
    id = view["id"]

    assert ok(hal.join(view))["seats"] == [ADA, HAL]
    assert ada.events(id)[1]["bot"] is True
    assert ada.get("/me/games")["games"][0]["seats"] == [ADA, HAL]
    assert (hal.get("/me")["bot"], "bot" in ada.get("/me")) == (True, False)
    assert ada.get(f"/invites/{hal.create('pisti', ['me', 'open'])['invite']}")["seats"][0] == HAL

    ada.cut(id), hal.cut(id)
    play_together(id, [ada, hal])
    rematch = ok(ada.http.post(f"/games/{id}/rematch"))["id"]
    ada.cut(rematch), hal.cut(rematch), hal.resign(rematch)
    for game in (id, rematch):
        record = ada.http.get(f"/games/{game}/record")
        assert record.json()["seats"] == [ADA, HAL]
        assert deste.verify(next(deste.read_records(io.BytesIO(record.content)))).fault is None


def test_linking_sheds_no_declaration(api):
    ada, hal = api.player("Ada"), bot(api)
    code = code_of(ada)

    assert refusal(hal.http.post("/devices", json=code)) == (409, "declared_bot")
    assert "bot" not in ada.get("/me")

    second = api.holder(ok(api.client().post("/devices", json=code))["token"])
    ok(second.http.post("/devices", json=code_of(hal)))
    assert ada.create()["seats"][0] == HAL
    assert ok(hal.http.patch("/me", json={"name": "Hal", "bot": False}))["bot"] is True


def test_the_client_declares_a_bot(server):
    with Client(server.url) as client:
        client.sign_up("Hal", bot=True)

        assert client.create("pisti", ["me", "bot:easy"]).view().seats[0].bot
        with pytest.raises(deste.DesteError, match="A bot has no rating"):
            client.create("pisti", ["me", "bot:easy"], rated=True)
