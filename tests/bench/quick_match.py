"""200 players ask for quick matches at once on two API processes, with and without some vanishing.

python -m tests.bench.quick_match [cluster]
"""

import asyncio
import statistics
import sys
import tempfile
from pathlib import Path

from tests.multiplayer.crowd import Crowd, faults_in
from tests.support.cluster import chosen_store
from tests.support.processes import Server

GAMES = ["pisti", "piles"]


def measure(urls, staying, vanishing):
    playing = Crowd(urls).run(GAMES * (staying // 2), GAMES * (vanishing // 2))
    stayers = asyncio.run(asyncio.wait_for(playing, 600))
    waits, faults = [it.seconds_to_deal for it in stayers], faults_in(stayers)
    print(
        f"{staying} stay, {vanishing} vanish: {len(stayers)} finished, {len(faults)} faults. "
        f"To the deal: median {statistics.median(waits):.1f} s, longest {max(waits):.1f} s. "
        f"Most tables for one player: {max(len(it.tables) for it in stayers)}",
        *faults,
        sep="\n",
        flush=True,
    )
    return faults


def main(kind=None):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with (
            chosen_store(folder, kind) as url,
            Server(folder, redis_url=url, limits=True) as first,
            Server(folder, command="api", redis_url=first.redis_url, limits=True) as second,
        ):
            urls = [first.url, second.url]
            faults = measure(urls, 200, 0) + measure(urls, 160, 40)
            return bool(faults) or "Traceback" in first.output + second.output


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
