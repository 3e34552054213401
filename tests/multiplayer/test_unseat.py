import pytest

from deste.domain.commands import Unseat
from deste.domain.decide import create, decide
from deste.domain.events import Human
from deste.domain.state import fold
from deste.errors import Illegal
from deste.records.verify import verify_document
from tests.support.api import ok, refusal


def unseat(player, game, seat, **command):
    return player.send(game, type="unseat", seat=seat, **command)


def test_a_freed_guest_loses_the_table_and_cannot_come_back_but_another_can(api):
    host, guest, laptop, friend = (api.player() for _ in range(4))
    table = host.create("pisti", ["me", "open"])
    game = ok(guest.join(table))["id"]
    guest.cut(game)

    with guest.listen(game) as frames:
        view = ok(unseat(host, game, 1))
        last = list(frames)[-1]["data"]

    assert (view["status"], view["invite"]) == ("waiting", table["invite"])
    assert (last["type"], last["freed"]) == ("seat_left", True)
    assert guest.get("/me/games")["games"] == []
    assert refusal(guest.http.get(f"/games/{game}")) == (404, "game_not_found")
    assert refusal(guest.http.get(f"/invites/{table['invite']}")) == (403, "unseated")
    assert refusal(guest.join(table)) == (403, "unseated")
    ok(guest.http.post("/devices", json=ok(laptop.http.post("/me/links"))))
    assert refusal(laptop.join(table)) == (403, "unseated")
    assert ok(friend.join(table))["uncut"] == [0, 1]
    host.cut(game), friend.cut(game)
    assert refusal(unseat(host, game, 1)) == (422, "already_dealt")
    host.resign(game)
    assert verify_document(host.get(f"/games/{game}/record")).verdict == "sound"


def test_a_repeated_unseat_spares_the_next_guest(api):
    host, first, second = (api.player() for _ in range(3))
    table = host.create("pisti", ["me", "open"])
    ok(first.join(table))
    ok(unseat(host, table["id"], 1, id="once"))
    ok(second.join(table))

    assert ok(unseat(host, table["id"], 1, id="once"))["seats"][1]["kind"] == "human"


def test_only_the_host_frees_a_seat_and_only_a_guests(api):
    host, guest = api.player(), api.player()
    table = host.create("piles", ["me", "open", "open", "bot:easy"])
    game = ok(guest.join(table))["id"]

    assert refusal(unseat(guest, game, 0)) == (422, "not_the_host")
    for seat in (0, 2, 3, 9):
        assert refusal(unseat(host, game, seat)) == (422, "cannot_unseat")


def test_nobody_frees_a_seat_at_a_public_table():
    seats = [Human("Ayşe", "a"), Human("Baran", "b")]
    game = fold([create("id", "pisti", seats, {}, "0" * 64, public=True)])

    with pytest.raises(Illegal, match="public table"):
        decide(game, 0, Unseat(1))


def test_a_table_called_off_after_it_filled_says_so(api):
    host, guest, late = (api.player() for _ in range(3))
    table = host.create("pisti", ["me", "open"], hints=False)
    assert late.get(f"/invites/{table['invite']}")["hints"] is False
    ok(guest.join(table))
    assert refusal(late.join(table)) == (409, "table_full")

    ok(guest.send(table["id"], type="call_off"))

    assert refusal(late.join(table)) == (410, "invite_withdrawn")
    assert refusal(late.http.get(f"/invites/{table['invite']}")) == (410, "invite_withdrawn")
