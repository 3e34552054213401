"""Only games whose moves were checked count, whichever release took them."""

import json

import pytest

from deste.ai import engines
from deste.domain.commands import ComputerMove, Resign
from deste.projections import game_lists, snapshots
from tests.compat import first_release
from tests.records.records import play, simulated, written
from tests.support.api import ok
from tests.support.processes import Server, deste

pytestmark = pytest.mark.slow


def invented(seed, engine="thumb-2"):
    """The computer's cards are chosen freely."""
    table = simulated(seed, offline=True).cut()
    while (seat := table.game.turn) is not None:
        move = table.view(seat).legal[0]
        table.do(seat, ComputerMove(move, engine) if seat else move)
    return table


def invented_wins(count):
    games = (written(invented(seed)) for seed in range(5000, 6000))
    wins = (record for record in games if record["result"]["winner"] == 0)
    return [next(wins) for _ in range(count)]


def test_an_upload_that_cannot_be_checked_is_kept_and_counts_for_nothing(api):
    player, [record] = api.player(), invented_wins(1)

    ok(player.http.post("/records", json=record))

    [listed] = player.get("/me/games", status="over")["games"]
    assert (listed["unchecked"], listed["outcome"]) == (True, None)
    assert set(player.get("/me")["stats"]["pisti"].values()) == {0, None}
    assert [it["id"] for it in player.get("/me/export")] == [record["id"]]


@pytest.mark.parametrize("honest", [True, False])
def test_a_release_that_knows_the_engine_counts_the_game_only_if_it_checks_out(honest, monkeypatch):
    def counts():
        snapshot = snapshots.advanced(table.game.id, None, table.entries)
        return game_lists.counted_outcome(snapshot, 0) is not None

    with monkeypatch.context() as later_release:
        later_release.setitem(engines._LEVELS, "thumb-2", ("medium",))
        later_release.setattr("deste.ai.engine_for", lambda *_, **__: "thumb-2")
        table = play(simulated(1, offline=True).cut()) if honest else invented(1)
        assert counts() == honest
    assert not counts()


def test_wins_that_the_first_release_believed_stop_counting_after_a_rebuild(tmp_path, api_of):
    resigned = simulated(2, offline=True).cut()
    resigned.do(0, Resign())
    with Server(tmp_path, env=first_release.environment()) as old:
        player = api_of(old).player()
        for record in [written(resigned), *invented_wins(25)]:
            ok(player.http.post("/records", json=record))
        assert player.get("/me")["stats"]["pisti"]["best"] >= 24

    with Server(tmp_path) as new:
        player = api_of(new).holder(player.token)
        audited = deste("audit", *new.store_flags)
        assert "rebuild" in audited.stdout and "state" not in audited.stdout
        assert deste("rebuild", *new.store_flags).returncode == 0

        stats = player.get("/me")["stats"]["pisti"]
        assert (stats["played"], stats["lost"], stats["best"]) == (1, 1, 0)
        assert len(player.get("/me/games")["games"]) == 26
        assert deste("audit", *new.store_flags).returncode == 0
        record = json.dumps(player.get(f"/games/{resigned.game.id}/record"))
    assert first_release.python("-m", "deste", "verify", stdin=record).returncode == 0
