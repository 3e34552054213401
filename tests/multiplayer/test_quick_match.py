"""Each test leaves the lobby empty, since the server is shared."""

import pytest

from deste.eventlog import keys
from deste.records.verify import verify_document
from tests.multiplayer.quick import ask, fall_silent, kinds, names, waiting
from tests.multiplayer.tables import at_once, ended, run_out, seat
from tests.support.api import ok, play_together, refusal
from tests.support.processes import deste, until


@pytest.fixture(autouse=True)
def empty_lobby(server):
    yield
    with server.redis() as redis:
        for game in ("pisti", "piles"):
            redis.delete(keys.unpartitioned("lobby", game))


@pytest.fixture
def pair(api):
    ada, bora = api.player("Ada"), api.player("Bora")
    ask(ada)
    return ada, bora, ask(bora)["id"]


def let_down(server, stayer, vanisher):
    """They are paired, and only one of them cuts. Gives the table."""
    table = ask(stayer)["id"]
    assert ask(vanisher)["id"] == table
    stayer.cut(table)
    run_out(server, table)
    ended(stayer, table)
    return table


def test_two_who_ask_play_a_timed_game_without_hints(api):
    ada, bora = api.player(), api.player()

    first = ask(ada)
    assert (first["status"], first["invite"], first["clock"]) == ("waiting", None, 30)
    assert (first["public"], first["rated"], first["hints"]) == (True, True, False)
    assert first["commitment_signature"]
    assert ask(ada) == first
    game = first["id"]
    assert [(it["id"], it["status"]) for it in map(ask, (bora, ada))] == [(game, "cutting")] * 2

    ada.cut(game)
    bora.cut(game)
    until(lambda: [it["id"] for it in ada.get("/me/games", status="active")["games"]] == [game])
    assert play_together(game, [ada, bora])["result"]["reason"] == "played"
    assert ask(ada)["id"] != game


@pytest.mark.parametrize(("game", "size"), [("pisti", 2), ("piles", 4)])
def test_all_who_ask_at_once_are_seated_once(api, game, size):
    players = [api.player() for _ in range(8)]

    views = at_once(*(lambda it=it: ask(it, game) for it in players * 2))

    seats = [(it["id"], it["you"]) for it in views]
    assert seats[:8] == seats[8:]
    assert len(set(seats)) == 8
    assert len({id for id, _ in seats}) == 8 // size


def test_nobody_is_seated_with_somebody_silent(api, server):
    ada, bora = api.player(), api.player()
    old = ask(ada)["id"]
    fall_silent(server, old, ada)

    assert waiting(bora) == 0
    new = ask(bora)
    assert (new["id"] != old, new["status"]) == (True, "waiting")
    assert ask(ada)["id"] == new["id"]


def test_a_silent_first_comer_loses_the_seat_and_the_others_keep_the_table(api, server):
    first, second, third = (api.player() for _ in range(3))
    table = ask(first, "piles")["id"]
    ask(second, "piles")
    fall_silent(server, table, first)

    view = ask(third, "piles")

    assert (view["id"], kinds(view)) == (table, ["human", "human", "open", "open"])
    assert refusal(first.http.get(f"/games/{table}")) == (404, "game_not_found")


def test_the_count_is_of_the_others_who_wait(api):
    ada, bora, cem = (api.player() for _ in range(3))
    ask(ada, "piles")
    table = ask(bora, "piles")["id"]

    assert [waiting(it, "piles") for it in (ada, cem)] == [1, 2]
    assert ok(api.client().get("/quick-match"))["games"]["piles"]["waiting"] == 2
    assert waiting(cem, "pisti") == 0
    ok(bora.send(table, type="leave"))
    assert waiting(cem, "piles") == 1


def test_nobody_has_a_hosts_powers(api):
    first, second = api.player(), api.player()
    table = ask(first, "piles")["id"]
    ask(second, "piles")

    for command in (
        {"type": "call_off"},
        {"type": "unseat", "seat": 1},
        {"type": "seat_bot", "seat": 2, "level": "easy"},
    ):
        assert refusal(first.send(table, **command)) == (422, "not_the_host")
    joining = api.player().http.post(f"/games/{table}/join", json={"invite": "None"})
    assert refusal(joining) == (404, "invite_unknown")
    assert kinds(ok(first.send(table, type="leave"))) == ["open", "human", "open", "open"]


def test_resigning_before_the_deal_only_frees_the_seat(api, pair):
    ada, bora, table = pair

    assert refusal(ada.send(table, type="call_off")) == (422, "not_the_host")
    assert ada.resign(table)["status"] == "waiting"
    assert [ask(it)["id"] for it in (api.player(), bora)] == [table, table]


def test_the_computer_sits_only_once_all_agree_and_the_record_verifies(api):
    first, ada, bora = (api.player() for _ in range(3))
    table = ask(first, "piles")["id"]
    ask(ada, "piles")
    ask(bora, "piles")
    ok(first.send(table, type="leave"))

    assert ask(ada, "piles", computer=True)["status"] == "waiting"
    assert bora.get("/quick-match")["games"]["piles"]["agreed"] == [1]
    ask(ada, "piles")
    assert ask(bora, "piles", computer=True)["status"] == "waiting"
    assert kinds(ask(ada, "piles", computer=True)) == ["bot", "human", "human", "bot"]

    ada.cut(table)
    bora.cut(table)
    ada.resign(table)
    assert verify_document(ada.get(f"/games/{table}/record")).verdict == "sound"


def test_a_table_with_the_computer_takes_nobody_who_did_not_agree(api):
    ada, bora = api.player(), api.player()
    table = ask(ada, "piles")["id"]
    ask(bora, "piles", computer=True)
    ask(ada, "piles", computer=True)

    assert ok(bora.send(table, type="leave"))["result"]["reason"] == "called_off"


def test_a_table_waits_seconds_for_a_cut_and_is_in_nobodys_history(api, server, pair):
    ada, bora, table = pair
    ada.cut(table)
    ask(ada)

    assert 8 < run_out(server, table) <= 14
    assert ended(ada, table)[0]["reason"] == "no_cut"
    assert ask(ada)["id"] == ask(api.player())["id"] != table
    assert ada.get("/me/games")["games"] == bora.get("/me/games")["games"] == []


def test_asking_keeps_a_table_open_and_silence_ends_it(api, server):
    ada = api.player()
    table = ask(ada)["id"]
    with server.redis() as redis:
        deadlines = keys.shared("deadlines", table)
        redis.zincrby(deadlines, -15_000, table)
    ask(ada)

    assert 25 < run_out(server, table) <= 32
    assert ended(ada, table)[0]["reason"] == "nobody_came"


def test_somebody_who_keeps_vanishing_waits_alone(api, server):
    vanisher, ada, bora = (api.player() for _ in range(3))
    for _ in range(2):
        let_down(server, api.player(), vanisher)

    alone = ask(vanisher)["id"]
    assert 0 < vanisher.get("/quick-match")["games"]["pisti"]["delay"] <= 15
    table = ask(ada)["id"]
    assert ask(vanisher)["id"] == alone != table
    assert ask(bora)["id"] == table


def test_new_players_who_keep_vanishing_dont_keep_two_people_apart(api, server):
    ada, bora = api.player(), api.player()
    for stayer in (ada, ada, bora, bora):
        let_down(server, stayer, api.player())

    table = ask(ada)["id"]

    assert ask(api.player())["id"] != table
    assert ask(bora)["id"] == table


def test_coming_and_going_doesnt_grow_a_stream_or_a_history(api):
    ada, fidget = api.player(), api.player()
    versions = []
    for _ in range(25):
        versions.append(ask(ada, "piles")["version"])
        ok(fidget.send(ask(fidget, "piles")["id"], type="leave"))

    assert max(versions) <= 40 and versions[-1] < versions[15]
    assert ada.get("/me/games")["games"] == fidget.get("/me/games")["games"] == []


@pytest.mark.parametrize("blocker_first", [True, False])
def test_a_block_keeps_two_people_apart_and_out_of_each_others_count(api, blocker_first):
    ada, bora = api.player(), api.player()
    ok(ada.http.post("/me/blocks", json={"game": seat(ada, bora), "seat": 1}))
    first, second = (ada, bora) if blocker_first else (bora, ada)

    tables = [ask(it)["id"] for it in (first, second, first, second)]

    assert tables[0] == tables[2] != tables[1] == tables[3]
    assert waiting(first) == waiting(second) == 0
    assert ask(api.player())["id"] in tables


def test_a_block_made_while_waiting_parts_a_table(api):
    ada, bora = api.player(), api.player()
    ask(ada, "piles")
    table = ask(bora, "piles")["id"]
    ok(ada.http.post("/me/blocks", json={"game": table, "seat": 1}))

    assert ask(ada, "piles")["id"] != ask(bora, "piles")["id"]


def test_somebody_erased_while_waiting_is_not_paired(api):
    ada = api.player()
    table = ask(ada)["id"]
    ada.http.delete("/me")

    assert ask(api.player())["id"] != table


def test_an_erasure_at_once_frees_the_seat_and_takes_a_name_that_was_shown(api):
    ada, bora = api.player("Ada"), api.player()
    ok(ada.http.put("/me/public-name", json={"shown": True}))
    ask(ada)
    table = ask(bora)["id"]
    # Waits for the projector, whose queue would also lead the erasure to the table.
    bora.get("/me")

    ada.http.delete("/me")

    assert kinds(bora.view(table)) == ["open", "human"]
    assert "Ada" not in str(bora.events(table))


def test_a_declared_bot_is_refused(api):
    bot = api.holder(ok(api.client().post("/players", json={"bot": True}))["token"])

    assert refusal(bot.http.post("/quick-match", json={"game": "pisti"})) == (409, "declared_bot")


def test_strangers_see_a_generated_name_everywhere(pair):
    ada, bora, table = pair
    for _ in range(3):
        ada.cut(table)
        bora.cut(table)
        ada.resign(table)
        paths = ["", "/events", "/record", "/moves.csv"]
        seen = [bora.http.get(f"/games/{table}{it}").text for it in paths]
        seen += [bora.http.get(it).text for it in ("/me/games", "/me/export", "/me/opponents")]
        assert ada.get("/me/public-name")["name"] == names(bora.view(table))[0]
        assert not [text for text in seen if '"Ada"' in text or ",Ada," in text]
        table = ok(ada.http.post(f"/games/{table}/rematch"))["id"]


def test_a_player_may_show_their_own_name(api):
    ada, unnamed = api.player("Ada"), api.player()
    alias = ada.get("/me/public-name")["alias"]

    chosen = ok(ada.http.put("/me/public-name", json={"shown": True}))

    assert chosen == {"shown": True, "name": "Ada", "alias": alias}
    ask(ada)
    assert names(ask(unnamed)) == ["Ada", unnamed.get("/me")["name"]]
    assert ok(ada.http.put("/me/public-name", json={"shown": False}))["name"] == alias


def test_a_name_that_is_hidden_while_waiting_is_not_shown_to_whoever_comes(api):
    ada, bora = api.player("Ada"), api.player()
    ok(ada.http.put("/me/public-name", json={"shown": True}))
    ask(ada)
    ok(ada.http.put("/me/public-name", json={"shown": False}))
    ask(ada)

    view = ask(bora)

    assert view["status"] == "cutting"
    assert "Ada" not in str(bora.events(view["id"]))


def test_rematches_dont_show_a_name_that_was_taken_after_hiding_it(api):
    ada, bora = api.player("Ada"), api.player()
    ok(ada.http.put("/me/public-name", json={"shown": True}))
    ask(ada)

    def rematch(table):
        ada.cut(table)
        bora.cut(table)
        ada.resign(table)
        return ok(bora.http.post(f"/games/{table}/rematch"))

    second = rematch(ask(bora)["id"])
    ok(ada.http.put("/me/public-name", json={"shown": False}))
    ok(ada.http.patch("/me", json={"name": "Ada Yılmaz"}))

    assert names(second)[0] == names(rematch(second["id"]))[0] == "Ada"


def test_public_tables_pass_the_audit_and_a_rebuild_lists_only_those_dealt(own_server, api_of):
    api = api_of(own_server)
    first, ada, bora = (api.player() for _ in range(3))
    let_down(own_server, ada, first)
    ask(first)
    table = ask(bora)["id"]
    ok(first.send(table, type="leave"))
    ask(ada)
    ada.cut(table)
    bora.cut(table)
    ask(ada, "piles")

    def lists():
        return [[it["id"] for it in one.get("/me/games")["games"]] for one in (first, ada, bora)]

    assert lists() == [[], [table], [table]]
    for command in ("audit", "rebuild"):
        done = deste(command, "--redis", own_server.redis_url)
        assert done.returncode == 0, done.stdout + done.stderr
    assert lists() == [[], [table], [table]]
