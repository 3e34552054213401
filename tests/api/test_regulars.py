import pytest

from deste.domain.events import Bot, Human, Open
from deste.domain.regulars import REGULARS, opponents
from tests.records.records import played_offline
from tests.support.api import ok, refusal
from tests.support.processes import deste

ME = Human("Ada", "p")
LOST_ONCE = {"won": 0, "drawn": 0, "lost": 1}


def resigned(player, game="pisti", seats=None, **settings):
    id = player.start(game, seats, **settings)
    player.resign(id)
    return id


def test_the_last_bit_of_the_id_picks_who_sits_after_the_person():
    hard, easy = Bot("hard"), Bot("easy")

    assert opponents("0a", [ME, hard]) == {1: "eleni"}
    assert opponents("0b", [hard, ME]) == {0: "riza"}
    assert opponents("0b", [hard, hard, ME, hard]) == {3: "riza", 1: "eleni"}
    assert opponents("0a", [ME, easy, easy, hard]) == {1: "ece", 3: "eleni"}
    assert opponents("0a", [ME, easy, Open(), easy]) == {}


def test_each_regular_can_be_asked_for_and_has_a_record(api):
    player = api.player()
    for level, pair in REGULARS.items():
        for regular in pair:
            id = resigned(player, seats=["me", f"bot:{level}"], regular=regular)
            assert f'"{regular}"' not in player.http.get(f"/games/{id}/record").text

    everyone = {regular: LOST_ONCE for pair in REGULARS.values() for regular in pair}
    assert player.get("/me")["regulars"] == {"pisti": everyone}


@pytest.mark.parametrize(
    ("seats", "regular"),
    [(["me", "bot:hard"], "ece"), (["me", "open"], "ece"), (["me", "bot:easy"], "asim")],
)
def test_a_regular_who_does_not_fit_the_seats_is_refused(api, seats, regular):
    settings = {"game": "pisti", "seats": seats, "regular": regular}
    response = api.player().http.post("/games", json=settings)

    assert refusal(response)[1] == "malformed"
    assert "regular" in response.json()["detail"]


def test_an_idempotency_key_gives_one_game_whoever_is_asked_for(api):
    player = api.player()

    def ask(regular):
        settings = {"game": "pisti", "seats": ["me", "bot:easy"], "regular": regular}
        return player.http.post("/games", json=settings, headers={"Idempotency-Key": "once"})

    assert ok(ask("nuri"))["id"] == ok(ask("nuri"))["id"]
    assert refusal(ask("ece")) == (409, "idempotency_key_reused")


def test_the_record_follows_a_linked_device_and_survives_a_rebuild(own_server, api_of):
    api = api_of(own_server)
    player, other = api.player(), api.player()
    resigned(player, regular="nuri")
    resigned(other, regular="nuri")
    resigned(other, "piles")
    player.send(player.create()["id"], type="call_off")
    ok(player.http.post("/records", json=played_offline(1, seats=("Ada", "bot:medium"))))
    code = ok(player.http.post("/me/links"))["code"]
    linked = api.holder(ok(other.http.post("/devices", json={"code": code}))["token"])

    record = linked.get("/me")["regulars"]
    assert record["piles"] == {"ece": LOST_ONCE, "nuri": LOST_ONCE}
    assert record["pisti"]["nuri"]["lost"] == 2
    assert sum(sum(it.values()) for it in record["pisti"].values()) == 3

    with own_server.redis() as redis:
        redis.delete(*redis.keys("*:regulars:*"))
    assert "regulars" in deste("audit", *own_server.store_flags).stdout
    assert deste("rebuild", *own_server.store_flags).returncode == 0
    assert player.get("/me")["regulars"] == record


def test_a_challenge_is_left_out_of_the_record(api):
    giver, taker = api.player(), api.player()
    code = ok(giver.http.post(f"/games/{giver.finished()['id']}/challenge"))["code"]
    taker.resign(ok(taker.http.post(f"/challenges/{code}"))["id"])

    assert "regulars" in giver.get("/me")
    assert "regulars" not in taker.get("/me")


@pytest.mark.parametrize("name", ["Kaptan Rıza", "HÂKİM LEMAN", "0ld Cemil", "Ada (Falcı Naz)"])
def test_a_person_cannot_take_a_regulars_name(api, name):
    assert refusal(api.client().post("/players", json={"name": name})) == (422, "name_reserved")


def test_their_given_names_stay_free(api):
    assert api.player("Rıza").get("/me")["name"] == "Rıza"
