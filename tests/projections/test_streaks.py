import asyncio
import random

from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient
from deste.projections import snapshots, streaks
from tests.support.games import random_game


def test_a_streak_follows_end_times_in_whatever_order_and_however_often_results_come(own_redis):
    outcomes = {"w": "won", "d": "drawn", "l": "lost"}
    game = random_game(1).game
    results = [(snapshots.of(game, 0, at), outcomes[it]) for at, it in enumerate("wlwwdwlwdw")]

    async def arriving(store, rng):
        player, order = keys.new_id(), rng.sample(results * 2, 2 * len(results))
        for at in range(0, len(order), size := rng.randint(1, 5)):
            batch = order[at : at + size]
            await asyncio.gather(*(streaks.add(store, player, *it, later=False) for it in batch))
        stats = await streaks.stats(store, [player], "pisti")
        return stats.streak, stats.best

    async def main():
        store = await RedisClient.open(own_redis.url)
        found = {await arriving(store, random.Random(seed)) for seed in range(20)}
        await store.close()
        return found

    assert asyncio.run(main()) == {(2, 3)}
