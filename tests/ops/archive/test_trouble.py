"""An archive that is missing, full, slow or corrupt, and players who are erased meanwhile."""

import gzip
import json
import os
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from deste.archive.index import place_in
from deste.eventlog import keys
from deste.stored_names import FORMER_PLAYER
from tests.ops.archive.club import Club, archive_all, run, text_in
from tests.support.api import Api, ok, refusal
from tests.support.processes import Server

AWAY = (503, "archive_away")


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    folder = tmp_path_factory.mktemp("club")
    with Server(folder) as server:
        club = Club(Api(server.url))
        club.server, club.flags, club.folder = server, server.store_flags, server.data / "archive"
        club.before, club.backup = club.seen(), folder / "deste.backup"
        archive_all(server)
        assert run("backup", club.backup, *club.flags).exit_code == 0
        yield club
        club.api.close()
    assert "Traceback" not in server.output


@pytest.fixture
def club(saved):
    archive_all(saved.server)
    return saved


def place_of(club, id):
    with club.server.redis() as redis:
        return place_in(redis.hget(keys.archive_index(id), id))


def segment_of(club, id):
    return next(club.folder.rglob(f"{place_of(club, id).segment}.*"))


def record_of(club, id):
    return club.ada.http.get(f"/games/{id}/record")


def test_a_missing_archive_stops_only_the_old_games(club, tmp_path):
    shutil.move(club.folder, tmp_path / "away")
    club.folder.mkdir()

    assert refusal(record_of(club, club.solo)) == AWAY
    assert str(club.folder) not in record_of(club, club.solo).text
    events = f"/games/{club.shared}/events?key={club.key}"
    assert refusal(club.api.client().get(events, headers={"Accept": "text/event-stream"})) == AWAY
    assert refusal(club.create_again()) == refusal(club.command_again()) == AWAY
    assert "doesn't hold this store's archive" in club.server.output
    assert club.ada.http.get("/me/games").text == club.before["/me/games"][1]
    assert [it["code"] for it in club.ada.get("/me/export")] == ["archive_away"] * 3
    newcomer = club.api.player()
    newcomer.resign(newcomer.start())
    assert newcomer.get("/me/games")["games"][0]["result"]
    for command, words in {
        ("archive", "--older-than", 0): "doesn't hold this store's archive",
        ("audit",): "3 archived games can't be read",
        ("rebuild",): "3 archived games: ",
        ("backup", tmp_path / "less"): "3 archived games could not be read",
        ("backup", club.backup): "It is left as it is",
        ("restore", club.backup, "--game", club.solo): "doesn't hold this store's archive",
    }.items():
        done = run(*command, *club.flags)
        assert (done.exit_code, words in done.output) == (1, True), done.output
    assert "doesn't hold this store's archive" in run("backup", club.backup, *club.flags).output
    assert "Restore from a backup" not in run("audit", *club.flags).output
    assert "3 games, out of reach" in run("status", *club.flags).output
    less = run("restore", tmp_path / "less", "--data", tmp_path / "data")
    assert (less.exit_code, "lacks 3 archived games" in less.output) == (1, True)
    assert list(club.folder.iterdir()) == []

    club.folder.rmdir()
    shutil.move(tmp_path / "away", club.folder)
    assert club.seen() == club.before


def test_a_corrupt_game_is_named_by_the_audit_and_restored_alone(club):
    file = segment_of(club, club.solo)
    data = bytearray(file.read_bytes())
    place = place_of(club, club.solo)
    data[place.offset + place.length // 2] ^= 1
    file.write_bytes(data)

    assert refusal(record_of(club, club.solo)) == AWAY
    assert ok(record_of(club, club.shared))
    assert f"Game {club.solo}: {file} is corrupt" in run("audit", *club.flags).output
    assert run("restore", club.backup, "--game", club.shared, *club.flags).exit_code == 1
    assert run("restore", club.backup, "--game", club.solo, *club.flags).exit_code == 0
    assert club.seen() == club.before
    assert run("audit", *club.flags).exit_code == 0


def test_a_lost_archive_is_restored_from_a_backup(club, tmp_path):
    assert run("backup", tmp_path / "all", *club.flags).exit_code == 0
    shutil.rmtree(club.folder)

    done = run("restore", tmp_path / "all", "--archived", *club.flags)

    assert done.exit_code == 0, done.output
    archive_all(club.server)
    assert club.seen() == club.before
    assert json.loads(run("status", "--json", *club.flags).output)["archive"]["games"] >= 3
    assert "can be read" in run("restore", tmp_path / "all", "--archived", *club.flags).output


def test_a_rebuild_makes_the_index_again_from_the_segments(club):
    with club.server.redis() as redis:
        redis.hdel(keys.archive_index(club.solo), club.solo)
        assert "missing from the archive's index" in run("audit", *club.flags).output
        assert run("rebuild", *club.flags).exit_code == 0
        assert club.seen() == club.before

        redis.delete(*redis.keys("deste:*:archive*"), *redis.keys("deste:*:segments"))
        assert run("rebuild", *club.flags).exit_code == 0

    assert club.seen() == club.before
    assert run("audit", *club.flags).exit_code == 0


def test_a_disk_that_hangs_gives_503_while_others_are_answered(club, tmp_path):
    file = segment_of(club, club.solo)
    shutil.move(file, tmp_path / "segment")
    os.mkfifo(file)
    try:
        with ThreadPoolExecutor() as pool:
            old = pool.submit(club.api.holder(club.ada.token).http.get, f"/games/{club.solo}")
            assert club.ada.view(club.live)["legal"]
            assert refusal(old.result()) == AWAY
        assert "no answer in 4 s" in club.server.output
    finally:
        os.close(os.open(file, os.O_RDWR))
        file.unlink()
        shutil.move(tmp_path / "segment", file)


def test_an_erased_name_is_hidden_at_once_and_leaves_the_files_when_they_are_back(club, tmp_path):
    assert "Şule" in text_in(club.folder)
    shutil.move(club.folder, tmp_path / "away")

    assert club.sule.http.delete("/me").is_success
    assert "Şule" not in club.ada.http.get("/me/games").text
    done = run("forget", club.sule.id, *club.flags)
    assert (done.exit_code, "may still hold it" in done.output) == (1, True), done.output
    shutil.move(tmp_path / "away", club.folder)

    assert FORMER_PLAYER in record_of(club, club.shared).text
    assert "Şule" not in str(club.seen())
    assert club.seen()[f"/games/{club.shared}/record?key={club.key}"][0] == 404
    assert run("backup", club.backup, *club.flags).exit_code == 0
    assert b"\\u015eule" not in gzip.decompress(club.backup.read_bytes())

    assert run("forget", club.sule.id, *club.flags).exit_code == 0
    assert "Şule" not in text_in(club.folder)
    assert "Ada" in text_in(club.folder)
    assert json.loads(run("status", "--json", *club.flags).output)["archive"]["erasures"] == 0
    assert run("audit", *club.flags).exit_code == 0
