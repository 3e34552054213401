"""Nobody can tell that a game has been archived."""

import json
import shutil
import stat

import pytest

from deste.eventlog import keys
from tests.ops.archive.club import Club, archive_all, run, segments_in, text_in
from tests.support.api import Api, ok, refusal
from tests.support.processes import Server, until


def games_in_redis(server):
    with server.redis() as redis:
        return {keys.id_in(key.decode()) for key in redis.keys(keys.every("game"))}


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    folder = tmp_path_factory.mktemp("club")
    with Server(folder) as server:
        club = Club(Api(server.url))
        club.server, club.before = server, club.seen()
        with server.redis() as redis:
            club.streams = {id: redis.xrange(keys.of("game", id)) for id in club.finished}
        club.too_young = run("archive", *server.store_flags).output
        club.said = archive_all(server)
        club.backup = folder / "deste.backup"
        club.saved = run("backup", club.backup, *server.store_flags).output
        yield club
        club.api.close()
    assert "Traceback" not in server.output


def test_only_finished_games_that_are_old_enough_leave_redis(club):
    folder = club.server.data / "archive"

    assert club.too_young == f"Archived 0 games in {folder}.\n"
    assert club.said == f"Archived 3 games in {folder}.\n"
    assert games_in_redis(club.server) == {club.live}
    assert all(id in text_in(folder) for id in club.finished)
    assert stat.S_IMODE(folder.stat().st_mode) == 0o700


def test_every_answer_is_the_same(club):
    assert club.seen() == club.before


def test_a_repeat_creates_and_applies_nothing(club):
    assert ok(club.create_again())["result"]
    assert ok(club.command_again())["result"]
    assert refusal(club.ada.send(club.solo, type="resign"))[1] == "game_over"
    # Another body, so that it is not known as a recent upload.
    again = {"content": json.dumps(club.record, indent=1)}
    assert club.ada.http.post("/records", **again).status_code == 200
    assert refusal(club.sule.http.post("/records", **again)) == (409, "record_conflict")
    assert games_in_redis(club.server) == {club.live}


def test_rebuild_audit_and_status_reach_archived_games(club):
    flags = club.server.store_flags
    with club.server.redis() as redis:
        kinds = ("shelf", "results", "streak", "tally")
        redis.delete(*(key for kind in kinds for key in redis.keys(keys.every(kind))))
        place = redis.hget(index := keys.archive_index(club.solo), club.solo)[:24]
        redis.hset(index, club.solo, place + b"\xff")

    faulted = run("audit", *flags).output
    assert all(f"Game {id}: It is missing" in faulted for id in club.finished)
    assert f"Game {club.solo}: Its projected state is missing" in faulted
    assert run("rebuild", *flags).output.startswith("Rebuilt 4 games")
    assert run("audit", *flags).output.endswith("No faults.\n")
    assert club.seen() == club.before
    status = json.loads(run("status", "--json", *flags).output)
    files = segments_in(club.server.data / "archive")
    assert (status["games"], status["archive"]["games"]) == (4, 3)
    assert status["archive"]["bytes"] == sum(file.stat().st_size for file in files)
    assert "Archive      3 games, " in run("status", *flags).output
    assert run("history", club.solo, *flags).exit_code == 0


def test_a_restore_fills_an_archive_of_its_own_which_moves_with_the_data(club, tmp_path, api_of):
    first = tmp_path / "first"
    assert club.saved.startswith("Saved 4 games")
    assert run("restore", club.backup, "--data", first).output.startswith("Restored 4 games")
    shutil.move(first, tmp_path / "data")

    with Server(tmp_path) as server:
        assert games_in_redis(server) == {club.live}
        assert club.seen(api_of(server)) == club.before

        done = run("archive", "--bring-back", *server.store_flags)

        assert done.output == "Brought 3 games back into Redis.\n"
        assert games_in_redis(server) == {club.live, *club.finished}
        with server.redis() as redis:
            assert {id: redis.xrange(keys.of("game", id)) for id in club.finished} == club.streams
        assert run("audit", *server.store_flags).output.endswith("No faults.\n")


def test_a_restore_with_no_archive_keeps_the_games_in_redis(club, own_redis):
    assert run("restore", club.backup, "--redis", own_redis.url).exit_code == 0

    with own_redis.client() as redis:
        assert {id: redis.xrange(keys.of("game", id)) for id in club.finished} == club.streams
    assert "Pass --archive" in run("archive", "--redis", own_redis.url).output


def test_an_archived_game_is_reviewed_shared_and_played_again(club):
    review = f"/games/{club.solo}/review"
    assert until(lambda: (it := club.ada.http.get(review)).status_code == 200 and it.json())
    key = ok(club.ada.http.put(f"/games/{club.solo}/share"))["key"]
    assert ok(club.api.client().get(f"/games/{club.solo}", params={"key": key}))["result"]
    with club.ada.listen(club.solo) as frames:
        assert any(frame["data"].get("type") == "game_ended" for frame in frames)

    sequel = ok(club.ada.http.post(f"/games/{club.shared}/rematch"))["id"]
    ok(club.ada.send(sequel, type="call_off"))
    club.ada.get("/me/games")
    archive_all(club.server)

    assert sequel not in games_in_redis(club.server)
    assert club.sule.get(f"/games/{club.shared}/rematch")["rematch"]["called_off"]


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (("archive", "--archive", "ftp://host/games"), "a folder, or s3://"),
        (("archive", "--archive", "s3://key:secret@bucket"), "AWS_ACCESS_KEY_ID"),
        (("archive", "--older-than", "-1"), "0<=x"),
        (("archive", "--older-than", "nan"), "number of days"),
        (("serve", "--archive-above", "lots"), "such as 500MB"),
        (("serve", "--archive-above", "2"), "such as 500MB"),
        (("archive", "--bring-back", "--older-than", 3), "leave out --older-than"),
        (("backup", "-", "--keep", 2), "--keep needs a folder"),
    ],
)
def test_a_bad_flag_is_named(flags, words, tmp_path):
    done = run(*flags, "--data", tmp_path)

    assert done.exit_code == 2
    assert words in done.output
    assert "secret@" not in done.output
