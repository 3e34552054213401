"""Each fault does its harm for some seconds, and then puts right what an operator would."""

import asyncio
import resource
import signal
import time
from collections import Counter
from functools import partial

from deste.eventlog.keys import PARTITIONS
from tests.faults.archivers import STEPS
from tests.faults.disk import filled
from tests.faults.waiting import until

# Beyond every time limit in the services, and the turn clocks' tick.
_LONG_SECONDS = 5
_CUTS = {"at once": (), "losing replies": ("replies",), "in silence": ("requests", "replies")}


async def kill_service(service, seconds):
    await service.end()
    await asyncio.sleep(seconds)
    await service.start()


async def kill_redis(redis, seconds):
    redis.kill()
    await asyncio.sleep(seconds)
    await asyncio.to_thread(redis.start)


async def pause(send_signal, seconds):
    send_signal(signal.SIGSTOP)
    try:
        await asyncio.sleep(seconds)
    finally:
        send_signal(signal.SIGCONT)


async def cut(wire, losing, seconds):
    """With only replies lost, a command is carried out and its sender never hears."""
    wire.losing = set(losing)
    await asyncio.sleep(seconds if losing else 0)
    wire.cut()


async def drop_clients(redis, _):
    with redis.client() as client:
        for kind in ("pubsub", "normal"):
            client.client_kill_filter(_type=kind)


async def fill_memory(redis, seconds):
    """Lowers the limit to under what is in use, and leaves it there until a write is refused."""
    with redis.client() as client:
        refused = _refusals(client)
        client.config_set("maxmemory", client.info("memory")["used_memory"] // 2)
        await until(lambda: _refusals(client) > refused)
        await asyncio.sleep(seconds)
        client.config_set("maxmemory", 0)


async def fill_disk(redis, disk, _):
    """Redis can't go on with `appendfsync always`: it exits, having acknowledged nothing more."""
    with filled(disk):
        await until(lambda: redis.popen.poll() is not None)
    await asyncio.to_thread(redis.start)


async def limit_file_size(redis, room, _):
    """A full disk for any user: the log's next write is cut short."""
    with redis.client() as client:
        client.config_set("auto-aof-rewrite-percentage", 0)
    logs = (redis.cwd / "appendonlydir").glob("*.incr.aof")
    most = max(logs, key=lambda log: int(log.name.split(".")[2])).stat().st_size + room
    resource.prlimit(redis.popen.pid, resource.RLIMIT_FSIZE, (most, most))
    await until(lambda: redis.popen.poll() is not None)
    await asyncio.to_thread(redis.start)


async def move_slot(cluster, partition, seconds):
    moving = cluster.half_moved(partition)
    await asyncio.to_thread(cluster.await_health)
    await asyncio.to_thread(moving.__enter__)
    await asyncio.sleep(seconds)
    await asyncio.to_thread(moving.__exit__, None, None, None)


async def fail_over(cluster, master, seconds):
    """The master dies with writes that its replica lacks, and the replica takes over."""

    def replace():
        cluster.await_replica(master)
        with cluster.replica_cut_off(master):
            time.sleep(seconds)
            master.kill()
        cluster.promote_replica(master)

    await asyncio.to_thread(replace)


async def fill_log_disk(services, redis, seconds):
    """Losing their connections gives every service something to log."""
    try:
        for service in services:
            service.limit_log(full=True)
        await drop_clients(redis, 0)
        await asyncio.sleep(seconds)
    finally:
        for service in services:
            service.limit_log(full=False)


async def jump_clock(clock, seconds):
    clock.set(days_ahead=30)
    await asyncio.sleep(1 + seconds)
    clock.set(days_ahead=0)


def _refusals(client):
    return client.info("errorstats").get("errorstat_OOM", {"count": 0})["count"]


def choices(site, rng):
    """For each kind of fault: its target, and the fault. A burst aims once at each target."""
    found = {"jump the clock": ("clock", partial(jump_clock, site.clock))}
    for role in ("api", "projector", "bots"):
        it = rng.choice(site.named(role))
        found[f"kill {role}"] = it.name, partial(kill_service, it)
        found[f"pause {role}"] = it.name, partial(pause, it.send_signal)
    archivers = site.named("archiver")
    for kind, fault in {
        "kill archiver": partial(kill_service, rng.choice(archivers)),
        "pause archiver": partial(pause, rng.choice(archivers).send_signal),
        "kill archiver in mid-archive": partial(
            site.archivers.kill_at, rng.choice(STEPS), archivers
        ),
    }.items():
        found[kind] = "archivers", fault
    found["take the archive away"] = "archive", partial(site.archivers.take_away, archivers)
    for side, far in (("phones", "phones to"), ("redis", "to redis")):
        if wires := [name for name in site.wires if far in name]:
            for how, losing in _CUTS.items():
                name = rng.choice(wires)
                found[f"cut off {side} {how}"] = name, partial(cut, site.wires[name], losing)
    redis = rng.choice(site.redises)
    on_redis = {
        "kill redis": partial(kill_redis, redis),
        "pause redis": partial(pause, lambda number: redis.popen.send_signal(number)),
        "drop redis's clients": partial(drop_clients, redis),
        "fill the log's disk": partial(fill_log_disk, site.services, redis),
        "fill memory": partial(fill_memory, redis),
        "limit file size": partial(limit_file_size, redis, rng.randrange(1, 2000)),
    }
    if site.disk:
        on_redis["fill disk"] = partial(fill_disk, redis, site.disk)
    if site.cluster:
        on_redis["move slot"] = partial(move_slot, site.cluster, rng.choice(PARTITIONS))
    if site.cluster and site.cluster.replicas:
        on_redis["fail over"] = partial(fail_over, site.cluster, redis)
    return found | {kind: ("redis", fault) for kind, fault in on_redis.items()}


async def inflict(site, crowd, rng, count, tell):
    """Bursts of overlapping faults, every kind in turn. Play must resume after each burst."""
    done, due = Counter(), []
    while done.total() < count:
        found, burst = choices(site, rng), {}
        due = due or rng.sample(list(found), len(found))
        for kind in due[: min(rng.randint(1, 5), count - done.total())]:
            if found[kind][0] not in burst:
                burst[found[kind][0]] = kind
                due.remove(kind)
        async with asyncio.TaskGroup() as faults:
            for kind in burst.values():
                seconds = _LONG_SECONDS if rng.random() < 0.02 else rng.uniform(0.05, 0.6)
                faults.create_task(_after(rng.uniform(0, 0.2), found[kind][1], seconds))
        done.update(burst.values())
        tell(f"{done.total()} faults, the last: {'; '.join(burst.values())}")
        if not await crowd.moves_on(8):
            break
    return done


async def _after(delay, fault, seconds):
    await asyncio.sleep(delay)
    await fault(seconds)
