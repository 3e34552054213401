"""Archivers that are killed, overtaken, or short of room lose nothing."""

import asyncio
import math
import resource
import subprocess
from contextlib import asynccontextmanager

import pytest

from deste.archive import erasure, index, location
from deste.archive.errors import ArchiveError
from deste.archive.files import Files
from deste.eventlog import keys, queues
from deste.eventlog.redis.client import RedisClient
from deste.history import PROJECTOR_QUEUE, game_streams
from deste.ops.archiving import Archiver, Policy
from deste.ops.audit.run import Audit
from deste.ops.rebuild import rebuild
from deste.workers.archiver import moving, returning
from deste.workers.erasure.erase import erase_from_games
from tests.ops.archive.club import segments_in, text_in
from tests.support.cluster import RedisCluster
from tests.support.finished_games import BEGAN, fill, game_id
from tests.support.processes import DESTE, RedisServer

ADA = keys.new_id("ada")


class Killed(BaseException):
    pass


@asynccontextmanager
async def filled(url, folder, games=20, wait_replicas=0):
    """A store of finished games, which must all read the same at the end."""
    store = await RedisClient.open(url, wait_replicas)
    store.archive_url = str(folder)
    try:
        await fill(store, games, [ADA], patterns=4)
        await rebuild(store)
        before = await moves_of(store, games)
        yield store
        assert await moves_of(store, games) == before
        faults = []
        assert (await Audit(store, faults.append).run()).games == games
        assert faults == []
    finally:
        await store.close()


async def moves_of(store, games):
    return [(await game_streams(store).read(game_id(n)))[1:] for n in range(games)]


def archive_all(store):
    return moving.archive_ended_before(store, math.inf)


def around_first_segment(monkeypatch, *, before=None, after=None):
    write, done = Files.write, []

    async def interrupted(self, path, data):
        first = path.endswith(".gz") and not done
        if first:
            done.append(path)
        if first and before:
            await before()
        await write(self, path, data)
        if first and after:
            await after()

    monkeypatch.setattr(Files, "write", interrupted)


async def die():
    raise Killed


def test_what_a_killed_archiver_left_is_kept_without_erased_names(own_redis, tmp_path, monkeypatch):
    async def scenario():
        async with filled(own_redis.url, folder := tmp_path / "archive") as store:
            around_first_segment(monkeypatch, after=die)
            with pytest.raises(Killed):
                await archive_all(store)
            (left,) = segments_in(folder)
            left.with_name(f"{left.name}#1").write_bytes(b"half")
            assert await index.count(store) == 0

            await moving.resolve_orphans(store)

            assert segments_in(folder) == [left]
            await erasure.hide(store, {ADA})
            await asyncio.gather(erasure.purge(store), erasure.purge(store))
            assert len(segments_in(folder)) == 1
            assert "Ada" not in text_in(folder)

    asyncio.run(scenario())


def test_a_slow_archiver_commits_no_file_that_was_removed(own_redis, tmp_path, monkeypatch):
    async def scenario():
        async with filled(own_redis.url, tmp_path / "archive") as store:
            around_first_segment(monkeypatch, after=lambda: moving.resolve_orphans(store))
            assert await archive_all(store) == 20

    asyncio.run(scenario())


def test_a_slow_archiver_stores_no_name_that_was_erased(own_redis, tmp_path, monkeypatch):
    async def scenario():
        async with filled(own_redis.url, folder := tmp_path / "archive") as store:
            games = list(map(game_id, range(20)))
            around_first_segment(monkeypatch, before=lambda: erase_from_games(store, games, {ADA}))
            assert await archive_all(store) == 20
            assert "Ada" not in text_in(folder)

    asyncio.run(scenario())


def test_a_name_erased_before_a_killed_archiver_wrote_it_is_removed(
    own_redis, tmp_path, monkeypatch
):
    async def scenario():
        async with filled(own_redis.url, folder := tmp_path / "archive") as store:

            async def erase():
                await erase_from_games(store, list(map(game_id, range(20))), {ADA})
                await erasure.purge(store)

            around_first_segment(monkeypatch, before=erase, after=die)
            with pytest.raises(Killed):
                await archive_all(store)
            assert "Ada" in text_in(folder)

            await moving.resolve_orphans(store)
            await erasure.purge(store)

            assert "Ada" not in text_in(folder)

    asyncio.run(scenario())


def test_a_copy_of_the_store_on_the_same_archive_loses_it_no_game(own_redis, tmp_path):
    async def scenario(other):
        async with filled(own_redis.url, folder := tmp_path / "archive") as store:
            await moving.archive_ended_before(store, (BEGAN + 10 * 200_000) / 1000)
            with own_redis.client() as original, other.client() as redis:
                for key in original.scan_iter():
                    redis.restore(key, 0, original.dump(key))
            assert 0 < await archive_all(store) < 20
            before, copy = await moves_of(store, 20), await RedisClient.open(other.url)
            try:
                await rebuild(copy)
                await archive_all(copy)
                await returning.bring_back_all(copy, lambda _: None)
                assert await moves_of(store, 20) == before

                await erasure.hide(copy, {ADA})
                await erasure.purge(copy)
            finally:
                await copy.close()
            assert "Ada" not in text_in(folder)
            await rebuild(store)

    with RedisServer(tmp_path) as other:
        asyncio.run(scenario(other))


def test_games_brought_back_by_a_killed_command_are_left_to_the_projector(
    own_redis, tmp_path, monkeypatch
):
    async def scenario():
        async with filled(own_redis.url, tmp_path / "archive", games=1) as store:
            await archive_all(store)
            monkeypatch.setattr(returning, "project", lambda *_: die())
            with pytest.raises(Killed):
                await returning.bring_back_all(store, lambda _: None)
            assert await queues.backlog(store, PROJECTOR_QUEUE) == 1

    asyncio.run(scenario())


def test_no_stream_is_deleted_for_a_copy_beneath_an_unmounted_disk(
    own_redis, tmp_path, monkeypatch
):
    async def unmount():
        (tmp_path / "archive").rename(tmp_path / "disk")

    async def scenario():
        async with filled(own_redis.url, tmp_path / "archive") as store:
            around_first_segment(monkeypatch, before=unmount)
            with pytest.raises(ArchiveError, match="doesn't hold this store's archive"):
                await archive_all(store)
            assert await index.count(store) == 0

    asyncio.run(scenario())


def test_no_stream_is_deleted_for_a_copy_that_reads_back_wrong(own_redis, tmp_path, monkeypatch):
    async def scenario():
        async with filled(own_redis.url, tmp_path / "archive") as store:
            await location.for_writing(store)
            write = Files._write
            monkeypatch.setattr(Files, "_write", lambda it, path, data: write(it, path, data[:-1]))
            with pytest.raises(ArchiveError, match="differs from what was just written"):
                await archive_all(store)
            assert (await index.count(store), segments_in(tmp_path / "archive")) == (0, [])

    asyncio.run(scenario())


def test_a_full_archive_is_named_and_loses_nothing(own_redis, tmp_path, monkeypatch):
    def limit_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500))

    async def scenario():
        async with filled(own_redis.url, folder := tmp_path / "archive") as store:
            # Python would cut its own compiled files short as well.
            monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
            command = [*DESTE, "archive", "--redis", own_redis.url, "--archive", folder]
            done = await asyncio.to_thread(
                subprocess.run, command, capture_output=True, text=True, preexec_fn=limit_files
            )
            assert f"Error: Can't write {folder}" in done.stderr
            assert "File too large" in done.stderr
            assert (await index.count(store), segments_in(folder)) == (0, [])

    asyncio.run(scenario())


def test_games_are_found_again_after_redis_loses_its_last_writes(own_redis, tmp_path):
    async def scenario():
        async with filled(own_redis.url, folder := tmp_path / "archive") as store:
            await archive_all(store)
            with own_redis.client() as redis:
                earlier = {key: redis.dump(key) for key in redis.scan_iter()}
                await erasure.hide(store, {ADA})
                await erasure.purge(store)
                redis.flushall()
                for key, value in earlier.items():
                    redis.restore(key, 0, value)

            await rebuild(store)

            assert "Ada" not in text_in(folder)

    asyncio.run(scenario())


def test_a_full_redis_archives_its_oldest_games_until_it_has_room(own_redis, tmp_path):
    async def scenario():
        async with filled(own_redis.url, tmp_path / "archive", games=300) as store:
            with own_redis.client() as redis:
                level = redis.info("memory")["used_memory"] - 200_000
                redis.config_set("maxmemory", level)
                await Archiver(store, Policy(10_000, level), first_pass=300).step()
                assert redis.info("memory")["used_memory"] < level
                redis.config_set("maxmemory", 0)
            moved = await index.places_of(store, map(game_id, range(300)))
            assert 0 < len(moved) < 300
            assert moved.keys() == set(map(game_id, range(len(moved))))

            await Archiver(store, Policy(10_000), first_pass=0).step()
            assert await index.count(store) == len(moved)
            await Archiver(store, Policy(30), first_pass=0).step()
            assert await index.count(store) == 300

    asyncio.run(scenario())


def test_archivers_and_erasures_share_a_cluster_with_replicas(tmp_path):
    async def scenario(url):
        async with filled(url, folder := tmp_path / "archive", 40, wait_replicas=1) as store:
            assert sum(await asyncio.gather(archive_all(store), archive_all(store))) == 40
            await erasure.hide(store, {ADA})
            await asyncio.gather(erasure.purge(store), erasure.purge(store))
            await rebuild(store)
            assert "Ada" not in text_in(folder)

    with RedisCluster(tmp_path, replicas=True) as cluster:
        asyncio.run(scenario(cluster.masters[0].url))
