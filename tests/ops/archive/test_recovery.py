"""The ways out after Redis's files, the archive or a part of it are lost."""

import gzip
import json
import shutil

import pytest

from deste.archive.errors import ArchiveError
from deste.archive.location import Archive
from deste.archive.segment import contents_of
from tests.ops.archive.club import Club, archive_all, run, segments_in, text_in
from tests.support.api import Api
from tests.support.processes import Server


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    """Of four finished games in the archive, the backup has three."""
    folder = tmp_path_factory.mktemp("club")
    with Server(folder) as server:
        club = Club(Api(server.url))
        club.data, club.backup = server.data, folder / "deste.backup"
        assert run("backup", club.backup, *server.store_flags).exit_code == 0
        club.latecomer = club.api.player("Zehra")
        club.latecomer.resign(club.latecomer.start())
        club.latecomer.get("/me/games")
        assert "Archived 4 games" in archive_all(server)
        club.api.close()
    return club


@pytest.fixture
def data(club, tmp_path):
    return shutil.copytree(club.data, tmp_path / "data")


def says(data, *command, code=0):
    done = run(*command, "--data", data)
    assert done.exit_code == code, done.output
    return done.output


def archived(data):
    return json.loads(says(data, "status", "--json"))["archive"]["games"]


def corrupt_contents(data):
    for file in segments_in(data):
        stored = bytearray(file.read_bytes())
        stored[20] ^= 0xFF
        file.write_bytes(stored)


def test_a_restore_keeps_the_archive_of_its_data_folder_each_time(club, data):
    files = segments_in(data)
    for _ in range(2):
        shutil.rmtree(data / "redis")
        assert "has lost some or all" in says(data, "audit", code=1)

        assert says(data, "restore", club.backup).startswith("Restored 5 games")

    assert (archived(data), segments_in(data)) == (4, files)
    assert str(files[0].parents[1]) in says(data, "status")
    says(data, "audit")
    for player in (club.sule, club.latecomer):
        says(data, "forget", player.id)
    assert [it in text_in(data) for it in ("Ada", "Şule", "Zehra")] == [True, False, False]
    assert "Zehra" not in says(data, "games")
    assert "There is no player" in says(data, "forget", "0" * 20, code=1)
    says(data, "audit")


def test_a_restore_finds_the_games_behind_a_corrupt_table_of_contents(club, data):
    corrupt_contents(data)
    shutil.rmtree(data / "redis")

    assert says(data, "restore", club.backup).startswith("Restored 5 games")
    assert "Zehra" in text_in(data)


def test_an_archive_that_was_away_for_a_restore_is_taken_in_later(club, data, tmp_path):
    shutil.rmtree(data / "redis")
    shutil.move(data / "archive", tmp_path / "away")
    assert says(data, "restore", club.backup).startswith("Restored 4 games")
    says(data, "archive", "--older-than", 0)
    shutil.copytree(tmp_path / "away", data / "archive", dirs_exist_ok=True)

    assert says(data, "rebuild").startswith("Rebuilt 5 games")
    assert len([*(data / "archive").iterdir()]) == 1
    says(data, "audit")


def test_a_lost_marker_is_written_again(club, data):
    next(data.rglob("archive.json")).unlink()

    says(data, "forget", club.sule.id)

    assert "Şule" not in text_in(data)
    assert "out of reach" not in says(data, "status")


def test_games_that_turn_up_have_no_erased_name(club, data, tmp_path):
    shutil.move(data / "archive", tmp_path / "away")
    assert "Gave up 4" in says(data, "rebuild", "--accept-loss")
    says(data, "forget", club.sule.id)
    shutil.copytree(tmp_path / "away", data / "archive", dirs_exist_ok=True)

    assert says(data, "rebuild").startswith("Rebuilt 5 games")
    assert "Şule" not in text_in(data) + says(data, "games")


def test_a_game_that_has_ended_only_in_the_backup_is_named(club, data, tmp_path, api_of):
    with Server(tmp_path) as server:
        api_of(server).holder(club.ada.token).resign(club.live)
        says(data, "backup", tmp_path / "later")
    says(tmp_path / "new", "restore", club.backup)

    said = says(tmp_path / "new", "restore", tmp_path / "later", "--archived")

    assert said.startswith("Restored 1 archived game") and f"--game {club.live}" in said


def test_an_archive_that_no_erasure_reaches_is_named(club, data):
    (old,) = (data / "archive").iterdir()
    shutil.rmtree(data / "redis")
    (old / "archive.json").write_text(json.dumps({"id": old.name, "store": "another"}))

    for command in (("restore", club.backup), ("forget", club.sule.id)):
        assert f"{old} is an archive that this store doesn't use" in says(data, *command)


def test_games_that_no_backup_has_are_given_up_until_their_files_are_back(club, data, tmp_path):
    shutil.move(data / "archive", tmp_path / "away")
    assert "archived game" in says(data, "history", club.solo, code=1)
    assert "Brought 0 games back" in says(data, "archive", "--bring-back", code=1)
    assert "--accept-loss" in says(data, "restore", club.backup, "--archived", code=1)

    assert "Gave up 1 archived game " in says(data, "rebuild", "--accept-loss")

    says(data, "audit")
    says(data, "forget", club.sule.id)
    assert "Archived 3 games" in says(data, "archive", "--older-than", 0)
    assert says(data, "backup", tmp_path / "whole").startswith("Saved 4 games")
    shutil.copytree(tmp_path / "away", data / "archive", dirs_exist_ok=True)
    assert says(data, "rebuild").startswith("Rebuilt 5 games")
    says(data, "archive")
    assert "Şule" not in text_in(data)


def test_an_archive_that_is_mistyped_or_fails_to_answer_has_no_game_given_up(data, tmp_path):
    typo = ("--archive", tmp_path / "typo")
    assert "Nothing was given up" in says(data, "rebuild", "--accept-loss", *typo, code=1)
    file = segments_in(data)[0]
    file.unlink()
    file.symlink_to(file)

    assert "Gave up" not in says(data, "rebuild", "--accept-loss", code=1)
    assert archived(data) == 4


def test_a_corrupt_table_of_contents_stops_no_erasure(club, data):
    corrupt_contents(data)

    says(data, "forget", club.sule.id)

    assert [it in text_in(data) for it in ("Ada", "Şule")] == [True, False]
    assert archived(data) == 4
    says(data, "audit")


def test_a_corrupt_table_of_contents_is_named_by_the_audit_and_repaired_by_a_rebuild(data):
    before = sorted(text_in(data).splitlines())
    corrupt_contents(data)

    said = says(data, "audit", code=1)
    assert said.count("table of contents is corrupt") == len(segments_in(data))
    assert "deste rebuild" in said

    assert says(data, "rebuild").startswith("Rebuilt 5 games")
    says(data, "audit")
    assert sorted(text_in(data).splitlines()) == before


def test_a_rebuild_takes_a_corrupt_game_from_a_spare(data):
    says(data, "archive", "--bring-back")
    says(data, "archive", "--older-than", 10_000)
    spares = set(segments_in(data))
    says(data, "archive", "--older-than", 0)
    for file in set(segments_in(data)) - spares:
        file.write_bytes(b"")

    assert says(data, "rebuild", "--accept-loss").startswith("Rebuilt 5 games")
    assert archived(data) == 4
    says(data, "audit")


def test_a_rebuild_that_cannot_repair_a_file_says_why(data, monkeypatch):
    async def refuse(*_):
        raise ArchiveError("away", "Can't write (Permission denied)")

    corrupt_contents(data)
    monkeypatch.setattr(Archive, "write", refuse)

    assert "Permission denied" in says(data, "rebuild", code=1)


def test_an_erasure_that_waits_is_named_by_the_audit_and_finished_by_a_rebuild(club, data):
    shutil.move(data / "archive", data.parent / "away")
    says(data, "forget", club.sule.id, code=1)
    shutil.move(data.parent / "away", data / "archive")

    assert "may still name 1 erased player" in says(data, "audit")
    says(data, "rebuild")
    assert "erased" not in says(data, "audit")
    assert "Şule" not in text_in(data)


def test_a_rebuild_keeps_a_file_that_is_corrupt_at_a_game_too(club, data):
    corrupt_contents(data)
    file = segments_in(data)[0]
    file.write_bytes(damaged := file.read_bytes()[:-9])

    says(data, "rebuild", code=1)
    assert file.read_bytes() == damaged

    assert "Gave up 1 archived game " in says(data, "rebuild", "--accept-loss")
    says(data, "audit")


@pytest.mark.parametrize("erased", ["sule", "latecomer"])
def test_an_erasure_keeps_the_games_of_a_spare_with_a_corrupt_table_of_contents(club, data, erased):
    says(data, "archive", "--bring-back")
    says(data, "rebuild")
    says(data, "forget", club.ada.id)
    games = text_in(data).count('"events":')
    corrupt_contents(data)

    says(data, "forget", getattr(club, erased).id)

    assert text_in(data).count('"events":') == games == 4
    assert [it in text_in(data) for it in ("Şule", "Zehra")] == [erased != "sule", erased == "sule"]


def test_an_erasure_leaves_a_later_releases_segments_as_they_are(club, data):
    for file in segments_in(data):
        # The same length, so that the index still leads to each game.
        stored = file.read_bytes()
        size = contents_of(stored, "")[1]
        head = gzip.compress(b'{"format":"deste-segment","format_version":2,"games":[]}')
        file.write_bytes(head.ljust(size, b"\0") + stored[size:])
    before = {file: file.read_bytes() for file in segments_in(data)}

    assert "from a later release" in says(data, "forget", club.sule.id, code=1)
    assert {file: file.read_bytes() for file in segments_in(data)} == before


def test_a_daily_backup_that_is_not_whole_takes_no_other_ones_place(club, data, tmp_path):
    folder, new = tmp_path / "daily", tmp_path / "new"
    daily = ("backup", folder, "--keep", 1)
    says(data, *daily)
    (today,) = folder.iterdir()
    earlier = today.rename(today.with_stem(today.stem[:-10] + "2001-01-01"))
    shutil.move(data / "archive", tmp_path / "away")

    for _ in range(2):
        assert "The rest is in" in says(data, *daily, code=1)

    (partial,) = set(folder.iterdir()) - {earlier}
    assert earlier.exists() and partial.name.endswith(".partial.backup")
    assert "restore OTHER --archived" in says(new, "restore", partial, code=1)
    says(new, "forget", club.sule.id)
    assert says(new, "restore", earlier, "--archived").startswith("Restored 4 archived games")
    assert "Şule" not in says(new, "games")
    assert says(new, "audit").startswith("Audited 5 games")

    shutil.move(tmp_path / "away", data / "archive")
    says(data, *daily)
    assert list(folder.iterdir()) == [today]
