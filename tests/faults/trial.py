"""One run of the harness, from an empty Redis to the evidence."""

import random

from tests.faults.crowd import TRANSPORTS, Crowd
from tests.faults.evidence import gather
from tests.faults.faults import inflict
from tests.faults.site import Site
from tests.support.cluster import RedisCluster


async def trial(
    folder,
    seed,
    faults,
    *,
    cluster=False,
    replicas=False,
    transports=TRANSPORTS,
    sabotage=None,
    tell=lambda _: None,
):
    """Gives the faults done, by kind, and the evidence.

    The seed fixes the faults and the players' choices, but not the deals or the timing.
    """
    store = RedisCluster(folder, replicas=replicas) if cluster or replicas else None
    async with (
        Site(folder, cluster=store, sabotage=sabotage) as site,
        Crowd(site.urls, seed, transports=transports) as crowd,
    ):
        await crowd.moves_on(20)
        done = await inflict(site, crowd, random.Random(seed), faults, tell)
        await crowd.finish()
        for service in site.services:
            if not service.alive:
                crowd.ledger.violations.append(f"{service.name} died of its own accord")
        logs = [service.log for service in site.services]
        return done, await gather(crowd, site.redis_url, logs)
