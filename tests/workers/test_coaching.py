"""The API and the bots as separate processes, so that a test can be the judge of when each runs."""

import asyncio

import pytest

from deste.api import limits
from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient
from deste.handler import CommandHandler
from deste.workers import coach_jobs
from deste.workers.bots.coaching import ESTIMATES_PER_JOB, continue_review, give_hint
from deste.workers.bots.search_pool import SearchPool
from deste.workers.bots.turns import take_turn
from deste.workers.coach_jobs import HINTS, REVIEWS, Question
from tests.coach.asking import hint, review
from tests.support.api import ok, play_together, refusal
from tests.support.processes import RedisServer, Server, Service, until


@pytest.fixture(scope="module")
def api_alone(tmp_path_factory):
    folder = tmp_path_factory.mktemp("coach")
    with (
        RedisServer(folder) as redis,
        Server(folder, redis_url=redis.url, command="api", limits=True) as server,
    ):
        yield server


@pytest.fixture
def api(api_alone, api_of):
    with api_alone.redis() as redis:
        redis.flushall()
    return api_of(api_alone)


@pytest.fixture
def redis(api_alone):
    with api_alone.redis() as client:
        yield client


@pytest.fixture
def bots(api_alone, tmp_path):
    service = Service("bots", tmp_path, api_alone.redis_url)
    yield service
    service.stop()
    assert "Traceback" not in service.output


def finished(api, **settings):
    id, players = api.table(**settings)
    play_together(id, players)
    return id, players[0]


def test_the_api_only_queues_and_a_hint_that_never_came_is_not_recorded(api, redis, bots):
    over, reviewed = finished(api)
    id, players = api.table()
    asker = players[players[0].view(id)["turn"]]

    waits = [reviewed.http.get(f"/games/{over}/review") for _ in range(3)]
    again = {"version": 1, "move": {"type": "play", "card": "AS"}}
    waits.append(reviewed.http.post(f"/games/{over}/review/tries", json=again))
    busy = asker.http.post(f"/games/{id}/hint")

    assert {(it.status_code, it.json()["status"]) for it in waits} == {(202, "working")}
    assert redis.xlen(keys.shared(REVIEWS.queue, over)) == 1
    assert (*refusal(busy), busy.headers["Retry-After"]) == (503, "coach_busy", "1")
    bots.start()
    until(lambda: redis.get(Question(HINTS, id, 0).key))
    found = review(reviewed, over)
    bots.kill()
    assert asker.events(id)[-1]["type"] != "hint_given"
    assert ok(asker.http.post(f"/games/{id}/hint"))["move"] in asker.view(id)["legal"]
    assert ok(reviewed.http.get(f"/games/{over}/review")) == found
    kept = redis.keys(keys.every("advice"))
    assert kept and all(0 < redis.ttl(key) <= REVIEWS.kept for key in kept)


def test_the_review_of_a_resigned_match_outlives_its_worker(api, redis, bots):
    over, players = api.table(options={"target": 151})
    reviewed = players[0]
    for _ in range(70):
        mover = players[reviewed.view(over)["turn"]]
        mover.move(mover.view(over))
    reviewed.resign(over)
    path = f"/games/{over}/review"
    reviewed.get(path)
    bots.start()
    until(lambda: reviewed.get(path)["done"])

    bots.kill()
    progress = reviewed.get(path)
    bots.start()

    assert 0 < progress["done"] < progress["turns"]
    assert len(review(reviewed, over)["moves"]) == 35
    until(lambda: redis.xlen(keys.shared(REVIEWS.queue, over)) == 0)


class RecordingPool(SearchPool):
    """Records the order of its searches, and blocks them until `awaited` have been requested."""

    def __init__(self, awaited):
        super().__init__()
        self.order, self._awaited, self._all_asked = [], awaited, asyncio.Event()

    async def run(self, search, **how):
        self._awaited -= 1
        if not self._awaited:
            self._all_asked.set()
        return await super().run(search, **how)

    async def _run(self, search, **how):
        self.order.append(search.func.__name__)
        await self._all_asked.wait()
        return await super()._run(search, **how)


def test_a_live_move_and_a_hint_wait_for_just_one_piece_of_a_review(api, api_alone):
    over, _ = finished(api)
    id, _ = api.table()
    player = api.player()
    live = player.start("pisti", ["me", "bot:hard"])
    if (view := player.view(live))["legal"]:
        player.move(view)
    hinted, reviewed = Question(HINTS, id, 0), Question(REVIEWS, over, 0)

    async def scenario():
        store, pool = await RedisClient.open(api_alone.redis_url), RecordingPool(awaited=3)
        handler = CommandHandler(store)
        try:
            await asyncio.gather(coach_jobs.ask(store, hinted), coach_jobs.ask(store, reviewed))
            reviewing = asyncio.create_task(continue_review(handler, pool, reviewed.job_id))
            while not pool.order and not reviewing.done():  # noqa: ASYNC110
                await asyncio.sleep(0.01)
            hinting = give_hint(handler, pool, hinted.job_id)
            await asyncio.gather(reviewing, hinting, take_turn(handler, pool, live))
        finally:
            pool.close()
            await store.close()
        return pool.order

    assert asyncio.run(scenario()) == ["estimate", "choose", "suggest"] + ["estimate"] * (
        ESTIMATES_PER_JOB - 1
    )


def test_nobody_waits_for_the_search_to_compile(api, bots, tmp_path):
    over, reviewed = finished(api, people=4)
    id, players = api.table()
    bots.env["NUMBA_CACHE_DIR"] = str(tmp_path / "nothing-compiled")
    bots.start()

    assert hint(players[players[0].view(id)["turn"]], id)["move"]
    found = review(reviewed, over)

    assert found["rough"] and len(found["moves"]) == 12


def test_only_new_questions_count_against_the_limits(api, redis):
    id, players = api.table()
    asker = players[players[0].view(id)["turn"]]
    redis.set(keys.unpartitioned("rate", f"hints:{asker.id}"), limits.HINTS.most, ex=60)
    assert refusal(asker.http.post(f"/games/{id}/hint")) == (429, "rate_limited")

    def ask_anew():
        over = asker.create()["id"]
        ok(asker.send(over, type="call_off"))
        return asker.http.get(f"/games/{over}/review")

    allowed = [ask_anew() for _ in range(limits.REVIEWS.most)]
    refused = ask_anew()

    assert {response.status_code for response in allowed} == {202}
    assert refusal(refused) == (429, "rate_limited") and int(refused.headers["Retry-After"]) > 0
    assert asker.http.get(allowed[0].url).status_code == 202
