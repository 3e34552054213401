"""Data that an earlier release wrote must open, and say to its players what it said then.

Each `tests/stored/*/redis/` has Redis's own log, with projections and queues, a backup of the same
data, and the answers that the API gave about it.
"""

import gzip
import json
from pathlib import Path

import pytest

from tests.support.api import ok
from tests.support.processes import Server, deste, until

pytestmark = pytest.mark.slow

STORED = sorted((Path(__file__).parents[1] / "stored").glob("*/redis"))
assert STORED


def from_redis_files(stored, data):
    (data / "redis").mkdir(parents=True)
    log = gzip.decompress((stored / "appendonly.aof.gz").read_bytes())
    (data / "redis" / "appendonly.aof").write_bytes(log)


def from_a_backup(stored, data):
    done = deste("restore", stored / "deste.backup", "--data", data)
    assert done.returncode == 0, done.stderr


def as_then(now, then):
    """Leaves out the fields that a later release has added."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {name: as_then(now[name], then[name]) for name in then if name in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_then, now, then))
    return now


def play_a_turn_each(people, game):
    """True once the game is over."""
    for person in people:
        if (answer := person.http.get(f"/games/{game}")).is_success:
            view = answer.json()
            if view["legal"]:
                person.move(view)
            elif view["you"] in view["uncut"] and not view["result"]:
                person.cut(game)
    return people[0].view(game)["result"]


@pytest.mark.parametrize("load", [from_redis_files, from_a_backup])
@pytest.mark.parametrize("stored", STORED, ids=lambda folder: folder.parent.name)
def test_stored_data_opens_and_its_games_can_be_finished(stored, load, tmp_path, api_of):
    told = json.loads(gzip.decompress((stored / "told.json.gz").read_bytes()))
    load(stored, tmp_path / "data")

    with Server(tmp_path) as server:
        api = api_of(server)
        for then in told["answers"]:
            now = api.client(then["token"]).get(then["path"])
            assert now.status_code == then["status"], then["path"]
            assert as_then(now.json(), then["body"]) == then["body"], then["path"]

        recovered = ok(api.client().post("/devices", json={"code": told["recovery_key"]}))
        host, guest = api.holder(recovered["token"]), api.holder(told["people"][1])
        unfinished = host.get("/me/games", status="active")["games"]
        assert {game["status"] for game in unfinished} == {"waiting", "cutting", "playing"}
        for game in unfinished:
            if game["status"] == "waiting":
                ok(guest.join(host.view(game["id"])))
            until(lambda id=game["id"]: play_a_turn_each([host, guest], id), every=0)
        audited = deste("audit", *server.store_flags)
        assert audited.returncode == 0, audited.stdout
