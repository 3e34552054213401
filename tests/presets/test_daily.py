import copy
from concurrent.futures import ThreadPoolExecutor

import pytest

from deste.domain.chance import commit
from deste.domain.events import Human
from deste.domain.preset_tables import daily_seats
from deste.domain.regulars import opponents
from tests.records.records import verdict_on
from tests.support.api import ok, refusal
from tests.support.processes import Server, deste

pytestmark = pytest.mark.slow


@pytest.fixture
def api(api_of, calendar):
    calendar.next_day()
    return api_of(calendar)


def begin(player, game="pisti", **params):
    return ok(player.http.post(f"/daily/{game}", params=params))


def daily(player, game="pisti", wait=0, **params):
    return player.get(f"/daily/{game}", wait=wait, **params)


def practise(player, date):
    return player.http.post("/daily/pisti/practice", json={"date": date})


def link(owner, other, api):
    code = ok(owner.http.post("/me/links"))["code"]
    return api.holder(ok(other.http.post("/devices", json={"code": code}))["token"])


@pytest.mark.parametrize("game", ["pisti", "piles"])
def test_everyone_gets_the_cards_that_were_committed_to_the_day_before(api, calendar, game):
    promised = ok(api.client().get(f"/daily/{game}"))["next"]
    calendar.next_day()
    ada, bo = api.player(), api.player()

    with ThreadPoolExecutor() as pool:
        first, *repeats = pool.map(lambda _: begin(ada, game), range(4))
    other = begin(bo, game)

    assert {it["id"] for it in repeats} == {first["id"]} != {other["id"]}
    assert (first["status"], first["hand"], first["uncut"]) == ("playing", other["hand"], [])
    seats = daily_seats(game, Human(""))
    assert opponents(first["id"], seats) == opponents(other["id"], seats)
    assert first["preset"] == {"kind": "daily", "date": promised["date"]}
    ada.resign(first["id"])
    record = ada.get(f"/games/{first['id']}/record")
    assert commit(record["secret"]) == promised["commitment"] == daily(bo, game)["commitment"]
    report = verdict_on(record)
    assert (report.verdict, [it.code for it in report.not_checked]) == (
        "sound",
        ["uncut", "origin"],
    )
    bo.resign(other["id"])


def test_nothing_shows_until_you_finish_and_nothing_to_others_until_the_day_ends(api, calendar):
    ada, bo = api.player(), api.player()
    ada.resign(done := begin(ada)["id"])
    id, today = begin(bo)["id"], daily(bo)

    assert (today["players"], today["you"], today["field"]) == (1, None, None)
    assert today["own"]["par"] is bo.get("/daily/pisti/days")["days"][0]["par"] is None
    for hidden in ("par", "record", "review", "rivals"):
        assert refusal(bo.http.get(f"/games/{id}/{hidden}")) == (409, "game_not_over")
        assert refusal(bo.http.get(f"/games/{done}/{hidden}")) == (404, "game_not_found")
    assert refusal(bo.http.post(f"/games/{id}/hint")) == (422, "no_hints")
    assert refusal(bo.http.post(f"/games/{id}/carry")) == (422, "cannot_carry")
    assert refusal(bo.http.put(f"/games/{id}/share")) == (409, "day_not_over")
    assert refusal(ada.http.put(f"/games/{done}/share")) == (409, "day_not_over")
    assert refusal(ada.http.post(f"/games/{done}/challenge")) == (422, "cannot_challenge")
    assert refusal(practise(ada, today["date"])) == (409, "day_not_over")
    assert refusal(practise(ada, today["next"]["date"])) == (409, "day_not_over")

    calendar.next_day()
    ok(ada.http.put(f"/games/{done}/share"))
    code = ok(ada.http.post(f"/games/{done}/challenge"))["code"]
    assert refusal(practise(bo, today["date"])) == (409, "try_not_over")
    assert refusal(bo.http.post(f"/challenges/{code}")) == (409, "try_not_over")
    bo.resign(id)
    assert ok(practise(bo, today["date"]))["commitment"] == today["commitment"]
    assert ok(bo.http.post(f"/challenges/{code}"))["commitment"] == today["commitment"]


def test_a_game_that_passes_midnight_counts_on_the_day_that_it_began(api, calendar):
    ada, late = api.player(), api.player()
    view = begin(ada)
    date = view["preset"]["date"]

    calendar.next_day()

    assert begin(ada, date=date)["id"] == view["id"]
    assert refusal(late.http.post("/daily/pisti", params={"date": date})) == (409, "not_today")
    ada.resign(view["id"])
    assert (daily(ada, date=date)["players"], daily(ada)["players"]) == (1, 0)
    assert daily(ada)["you"] is None
    assert begin(ada)["commitment"] != view["commitment"]
    assert [it["resigned"] for it in ada.get("/daily/pisti/days")["days"]] == [False, True]
    assert [it["date"] for it in ada.get("/daily/pisti/days", until=date)["days"]] == [date]


def test_the_experts_moves_make_par_and_the_ranking_survives_a_restore(
    api, api_of, calendar, tmp_path
):
    ada, copier, quitter, other = (api.player() for _ in range(4))
    bot = api.holder(ok(api.client().post("/players", json={"bot": True}))["token"])
    played = ada.play_out(begin(ada)["id"], lambda legal: legal[0])
    while (par := ada.get(f"/games/{played['id']}/par"))["par"] is None:
        pass
    moves = iter(e for e in par["record"]["events"] if e["type"] == "card_played" and not e["seat"])
    copied = copier.play_out(
        begin(copier)["id"], lambda _: {"type": "play", "card": next(moves)["card"]}
    )
    for player in (quitter, other, bot):
        player.resign(begin(player)["id"])

    own, expert = played["result"]["scores"][0] - played["result"]["scores"][1], par["par"]
    assert copied["result"] == par["record"]["result"]
    assert daily(ada)["you"] == {"margin": own, "par": expert, "rank": 1 + (expert > own)}
    assert daily(copier)["you"] == {"margin": expert, "par": expert, "rank": 1 + (own > expert)}
    assert [daily(it)["you"]["rank"] for it in (quitter, other, bot)] == [4, 4, None]
    before = daily(ada)
    assert (before["players"], before["field"]["resigned"]) == (4, 2)
    assert {it["margin"] for it in before["field"]["margins"]} == {own, expert}
    assert {it.get("engine") for it in ada.events(played["id"])} == {None, "search-1"}

    assert deste("audit", *calendar.store_flags).returncode == 0
    assert deste("backup", file := tmp_path / "all.backup", *calendar.store_flags).returncode == 0
    restored = Server(tmp_path, command="api", redis_url=calendar.redis_url + "/1")
    assert deste("restore", file, *restored.store_flags).returncode == 0
    restored.command[:3] = calendar.command[:4]
    restored.command += calendar.command[-2:]
    restored.env = calendar.env
    with restored:
        after = daily(api_of(restored).holder(ada.token))
    before["you"]["par"] = before["own"]["par"] = None
    assert after == before


def test_linking_a_device_replaces_no_result_and_gives_no_second_try(api):
    owner, scout, newcomer = api.player(), api.player(), api.player()
    scouted, own = begin(scout)["id"], begin(owner)["id"]
    piles = begin(scout, "piles")["id"]
    scout.resign(piles)

    for device in (link(owner, scout, api), link(owner, newcomer, api), owner):
        assert begin(device)["id"] == daily(device)["own"]["id"] == own != scouted
        assert [it["id"] for it in device.get("/daily/pisti/days")["days"]] == [own]
        assert begin(device, "piles")["id"] == piles

    owner.resign(scouted)
    assert refusal(owner.http.get(f"/games/{scouted}/par?wait=0")) == (409, "try_not_over")
    owner.resign(own)
    assert owner.get(f"/games/{scouted}/par", wait=0)["field"]


def test_practice_counts_in_no_ranking_or_streak(api):
    ada, day = api.player(), "2025-06-01"
    guest = api.player()
    ok(guest.join(table := ada.create(seats=["me", "open"])))
    for player in (ada, guest):
        player.cut(table["id"])
    guest.resign(table["id"])

    ada.resign(id := ok(practise(ada, day))["id"])

    assert ada.get("/me")["stats"]["pisti"]["streak"] == 1
    assert ada.get(f"/games/{id}/par", wait=0)["field"] == {"margins": [], "resigned": 0}
    assert daily(ada, date=day)["own"] is None
    ada.resign(begin(ada)["id"])
    assert ada.get("/me")["stats"]["pisti"]["streak"] == 0


def test_bad_days_and_games_are_refused(api):
    ada = api.player()

    assert refusal(ada.http.post("/daily/poker")) == (400, "malformed")
    assert refusal(ada.http.get("/daily/pisti?date=2026-02-30")) == (400, "malformed")
    assert refusal(ada.http.get("/daily/pisti?date=9999-12-31")) == (404, "no_such_day")
    assert refusal(practise(ada, "0001-01-01")) == (400, "malformed")
    assert refusal(ada.http.get(f"/games/{ada.start()}/par")) == (404, "no_par")


def test_a_record_is_no_daily_game_at_another_table(api):
    ada = api.player()
    ada.resign(id := begin(ada)["id"])
    record = ada.get(f"/games/{id}/record")
    del record["signature"]

    for change in ({"hints": True}, {"clock": 30}, {"options": {"target": 101}}):
        altered = copy.deepcopy(record)
        altered["events"][0] |= change
        assert verdict_on(altered).fault.code == "illegal", change
    record["events"][0]["preset"]["cut"] = "chosen"
    assert verdict_on(record).fault.code == "illegal"
