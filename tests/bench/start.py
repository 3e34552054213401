"""How soon a second `scripts/run` can be played on: `python -m tests.bench.start`."""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.support.api import Api
from tests.support.processes import Server

RUN = Path(__file__).parents[2] / "scripts" / "run"
TIMES = 7


def seconds(action):
    began = time.perf_counter()
    action()
    return time.perf_counter() - began


def starts(server):
    """Until /healthz answers, with a finished game in the data folder."""
    with server:
        Api(server.url).player().finished()
    for _ in range(TIMES):
        yield seconds(server.start)
        server.stop()


def show(name, times):
    times = list(times)
    print(f"{name}: median {statistics.median(times):.2f} s, worst {max(times):.2f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder))
        show("deste serve", starts(server))
        server.command[:4] = [str(RUN)]
        show("scripts/run", starts(server))
    imports = [sys.executable, "-c", "import litestar, redis.asyncio, uvicorn"]
    show(
        "Baseline, the imports alone",
        (seconds(lambda: subprocess.run(imports)) for _ in range(TIMES)),
    )
