import asyncio
import json
import os
import pty
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient
from deste.handler import CommandHandler
from deste.ops.audit.run import Audit
from deste.ops.rebuild import rebuild
from deste.players.directory import Players
from tests.records.records import play, simulated
from tests.support.api import play_together
from tests.support.finished_games import fill, game_id
from tests.support.processes import DESTE, RedisServer, deste

GAME, OTHER = game_id(0), game_id(1)
STREAM = keys.of("game", GAME)


class Log:
    def __init__(self, url, redis=None):
        self.url, self.redis = url, redis

    def run(self, job):
        async def with_store():
            store = await RedisClient.open(self.url)
            try:
                return await job(store)
            finally:
                await store.close()

        return asyncio.run(with_store())

    def audit(self, **settings):
        faults = []
        self.totals = self.run(lambda store: Audit(store, faults.append, **settings).run())
        return faults

    def forget_backlog(self):
        for feed in self.redis.keys("deste:*:feed"):
            self.redis.delete(feed)

    def key(self, pattern):
        return sorted(self.redis.keys(f"deste:*:{pattern}"))[0]

    def rewrite(self, seq, change):
        entries = self.redis.xrange(STREAM)
        self.redis.delete(STREAM)
        for at, (place, fields) in enumerate(entries, 1):
            if at == seq:
                fields[b"v1"] = json.dumps(change(json.loads(fields[b"v1"])))
            self.redis.xadd(STREAM, fields, place)


@pytest.fixture(scope="module")
def redis_server(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("audit"), "--appendonly", "no") as running:
        yield running


@pytest.fixture
def log(redis_server):
    """Twelve finished games of one player, with their projections."""
    with redis_server.client() as redis:
        redis.flushall()
        made = Log(redis_server.url, redis)
        made.player = made.run(lambda store: Players(store).create("Ada"))[0].id
        made.events = made.run(lambda store: fill(store, 12, [made.player]))
        made.run(rebuild)
        yield made


def test_a_sound_log_has_no_faults_and_the_audit_writes_nothing(log):
    changes = log.redis.info("persistence")["rdb_changes_since_last_save"]

    assert log.audit(computer=True) == []
    assert (log.totals.games, log.totals.players, log.totals.events) == (12, 1, log.events + 1)
    assert log.totals.computer_moves == 3 * (24 + 30 + 36 + 30)
    assert log.redis.info("persistence")["rdb_changes_since_last_save"] == changes


IN_THE_LOG = {
    "a gap": (lambda log: log.redis.xdel(STREAM, "9-0"), "Event 9: it is missing"),
    "a lost ending": (
        lambda log: log.redis.xdel(STREAM, f"{log.redis.xlen(STREAM)}-0"),
        "`game_ended` follows",
    ),
    "a lost game": (lambda log: log.redis.delete(STREAM), "no events at all"),
    "an unreadable event": (lambda log: log.rewrite(5, lambda _: [7]), "Event 5: it can't be read"),
    "a move out of turn": (
        lambda log: log.rewrite(5, lambda it: [it[0], 1 - it[1], *it[2:]]),
        "Event 5: seat",
    ),
    "a stacked deck": (
        lambda log: log.rewrite(3, lambda it: [*it[:3], it[3][::-1]]),
        "Event 3: in `deal_started`, `deck[0]`",
    ),
    "another game's events": (
        lambda log: log.rewrite(1, lambda it: [it[0], OTHER, *it[2:]]),
        "creates another game",
    ),
}


@pytest.mark.parametrize("what", IN_THE_LOG)
def test_a_fault_in_the_log_is_reported_for_that_game_alone(log, what):
    harm, words = IN_THE_LOG[what]
    harm(log)

    faults = log.audit()

    assert {fault.subject for fault in faults} == {f"game {GAME}"}
    [fault] = [fault for fault in faults if fault.where == "log"]
    assert words in fault.detail


@pytest.mark.parametrize("kind", sorted(set(keys.STREAM_KINDS) - {"game"}))
def test_a_gap_in_any_other_stream_is_reported(log, kind):
    log.redis.xadd(keys.of(kind, log.player), {"v1": "[]"}, "3-0")

    [fault] = log.audit()

    assert (fault.where, fault.subject) == ("log", f"{kind} {log.player}")


def listed_twice(log):
    [label] = log.redis.zrange(log.key("shelf:*:pisti:lost"), 0, 0)
    log.redis.zadd(keys.of("shelf", f"{log.player}:pisti:won"), {label: 0})


IN_A_PROJECTION = {
    "no state": (lambda log: log.redis.delete(keys.of("state", GAME)), "state is missing"),
    "a state of junk": (lambda log: log.redis.set(keys.of("state", GAME), "?"), "can't be read"),
    "another game's state": (
        lambda log: log.redis.copy(keys.of("state", OTHER), keys.of("state", GAME), replace=True),
        "differs in `id`",
    ),
    "an unlisted game": (lambda log: log.redis.zpopmin(log.key("shelf:*")), "missing from the"),
    "a game listed twice": (listed_twice, "doesn't belong"),
    "a lost result": (lambda log: log.redis.zpopmin(log.key("results:*")), "from the streak"),
    "a wrong streak": (lambda log: log.redis.hset(log.key("streak:*"), "best", 99), "and 99, but"),
    "a streak with no games": (
        lambda log: log.redis.hset(keys.of("streak", f"{OTHER}:pisti"), "streak", 3),
        "are 3 and 0",
    ),
}


@pytest.mark.parametrize("what", IN_A_PROJECTION)
def test_a_projection_that_differs_is_reported_until_a_rebuild(log, what):
    harm, words = IN_A_PROJECTION[what]
    harm(log)

    faults = log.audit()

    assert {fault.where for fault in faults} == {"projection"}
    assert any(words in fault.detail for fault in faults), faults
    log.run(rebuild)
    assert log.audit() == []


@pytest.mark.parametrize("moves", [0, 5, 40])
def test_a_game_in_play_is_held_to_its_projection_too(log, moves):
    table = play(simulated(5).cut(), moves=moves)
    id = table.game.id
    log.run(lambda store: CommandHandler(store).create(id, table.entries))
    log.run(rebuild)
    log.forget_backlog()

    assert (log.audit(), log.totals.in_flight) == ([], 0)
    log.redis.delete(keys.of("state", id))
    assert [fault.subject for fault in log.audit()] == [f"game {id}"]


def test_games_that_a_stopped_projector_has_not_reached_are_counted_and_are_no_fault(log):
    log.run(lambda store: fill(store, 3, [log.player], first=12, feed=True))

    assert log.audit() == []
    assert log.totals.in_flight == 3


def test_the_command_names_each_fault_and_exits_1(log):
    log.redis.xdel(STREAM, "9-0")

    result = deste("audit", "--redis", log.url)

    assert result.returncode == 1
    assert result.stdout.startswith(f"Game {GAME}: Event 9: it is missing")
    assert "1 fault in the log" in result.stdout


def test_a_terminal_gets_a_progress_bar(log):
    ours, theirs = pty.openpty()
    command = [*DESTE, "audit", "--redis", log.url, "--json"]
    environment = os.environ | {"TERM": "xterm"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=theirs, env=environment) as audit:
        os.close(theirs)
        drawn = b""
        with suppress(OSError):
            while more := os.read(ours, 4096):
                drawn += more
        totals = json.loads(audit.stdout.read())
    os.close(ours)

    assert b"12/12" in drawn
    assert (audit.returncode, totals["games"], totals["log_faults"]) == (0, 12, 0)


def test_an_audit_and_a_rebuild_while_people_play_find_and_do_no_harm(own_server, api_of):
    api, log = api_of(own_server), Log(own_server.redis_url)
    tables = [api.table(options={"target": 101}), api.table("piles", 4)]

    with ThreadPoolExecutor() as pool:
        games = [pool.submit(play_together, *table) for table in tables]
        while not all(game.done() for game in games):
            log.run(rebuild)
            assert log.audit() == []

    assert all(game.result()["result"]["reason"] == "played" for game in games)
    assert tables[0][1][0].get("/me")["stats"]["pisti"]["played"] == 1
    assert log.audit() == []
    assert (log.totals.games, log.totals.in_flight) == (2, 0)
