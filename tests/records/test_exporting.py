import csv
import io
import json

import httpx

from deste.domain.commands import TakeHint
from deste.eventlog import keys
from deste.records.schema import record_schema
from tests.records.records import computer_moves, play, played_offline, simulated, written
from tests.support.api import ok, refusal
from tests.support.processes import deste


def test_all_finished_games_come_in_one_file_that_verifies(api):
    player = api.player()
    offline = [played_offline(2000 + seed) for seed in range(23)]
    for record in offline:
        ok(player.http.post("/records", json=record))
    online = player.finished("piles")["id"]
    player.start()

    answer = player.http.get("/me/export")

    ids = [record["id"] for record in ok(answer)]
    assert ids[0] == online
    assert sorted(ids[1:]) == sorted(record["id"] for record in offline)
    assert "attachment" in answer.headers["content-disposition"]
    checked = deste("verify", "--key", player.get("/server")["key"], input=answer.text)
    assert (checked.returncode, checked.stdout.splitlines()[-1]) == (
        0,
        "In all: 23 lawful, but of unknown origin; 1 played on this server.",
    )


def test_a_player_with_no_games_gets_an_empty_list(api):
    assert api.player().get("/me/export") == []


def test_a_damaged_game_is_named_in_the_file_and_keeps_no_other_out(api_of, own_server):
    player = api_of(own_server).player()
    whole, broken = (player.resign(player.start())["id"] for _ in range(2))
    player.get("/me")
    with own_server.redis() as redis:
        redis.xdel(keys.of("game", broken), "2-0")

    record, error = player.get("/me/export")

    assert record["id"] == whole
    assert error["code"] == "game_damaged" and broken in error["detail"]


def test_the_moves_come_as_csv_to_the_player_once_the_game_is_over(api):
    player = api.player("=1+1")
    game = player.start()
    path = f"/games/{game}/moves.csv"
    assert refusal(player.http.get(path)) == (409, "game_not_over")
    player.play_out(game)

    answer = player.http.get(path)

    moves = list(csv.DictReader(io.StringIO(answer.content.decode("utf-8-sig"))))
    assert answer.headers["content-type"] == "text/csv; charset=utf-8"
    assert len(moves) == 48
    assert {move["player"] for move in moves} == {"'=1+1", "Computer (easy)"}
    assert refusal(api.player().http.get(path)) == (404, "game_not_found")


def test_the_server_publishes_the_schema(server):
    published = httpx.get(f"{server.url}/schema/record.json").json()

    assert published == json.loads(json.dumps(record_schema()))


def test_history_prints_the_moves_as_a_table_as_csv_and_as_a_record(api, server):
    player = api.player("[red]Ada")
    view = player.finished()
    cards = [event["card"] for event in player.events(view["id"]) if "card" in event]

    def history(*flags):
        return deste("history", view["id"], *server.store_flags, *flags).stdout

    table = history()
    assert [word for word in table.split() if word in cards] == cards
    assert table.count("[red]Ada") == 24
    assert table.endswith("{}–{}.\n".format(*view["result"]["scores"]))
    assert json.loads(history("--record")) == player.get(f"/games/{view['id']}/record")
    assert len(history("--csv").splitlines()) == 49


def test_history_keeps_the_secrets_of_a_game_in_play_and_names_a_wrong_id(api, server):
    game = api.player().start()

    early = deste("history", game, "--record", *server.store_flags)
    wrong = deste("history", "nonsense", *server.store_flags)

    assert (early.returncode, early.stdout) == (1, "")
    assert "until it is over" in early.stderr
    assert wrong.returncode == 1 and "no game 'nonsense'" in wrong.stderr


def test_a_list_tells_the_games_in_which_you_took_a_hint(api):
    player, table = api.player(), simulated(2100, offline=True).cut()
    while table.game.turn != 0:
        computer_moves(table)
    table.do(0, TakeHint(table.view(0).legal[0]))
    for record in (written(play(table)), played_offline(2101)):
        ok(player.http.post("/records", json=record))

    listed = player.get("/me/games")["games"]

    assert [it["id"] for it in listed if it["hinted"]] == [table.game.id]
