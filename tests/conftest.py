import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.support.api import Api
from tests.support.cluster import chosen_store
from tests.support.processes import RedisServer, Server

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# These need a browser, run long searches, or start servers of their own.
SLOW_FOLDERS = {
    "ai",
    "arena",
    "cli",
    "client",
    "coach",
    "deploy",
    "e2e",
    "faults",
    "ops",
    "redis",
    "web",
    "workers",
}
SLOW_FIXTURES = {"own_server", "own_redis"}


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: left out of `scripts/test --quick`")


def pytest_itemcollected(item):
    folders = item.path.relative_to(Path(__file__).parent).parts
    if SLOW_FOLDERS.intersection(folders) or SLOW_FIXTURES.intersection(item.fixturenames):
        item.add_marker("slow")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """A `deste serve` that many tests share. Leave it running.

    DESTE_TEST_STORE=cluster puts it on a Redis Cluster, and `moving` on one whose slots move.
    """
    folder = tmp_path_factory.mktemp("server")
    with (
        chosen_store(folder, os.environ.get("DESTE_TEST_STORE")) as url,
        Server(folder, redis_url=url) as running,
    ):
        yield running
    assert "Traceback" not in running.output, running.output


@pytest.fixture
def own_server(tmp_path):
    """A `deste serve` that this test may kill and start again."""
    with Server(tmp_path) as running:
        yield running


@pytest.fixture
def own_redis(tmp_path):
    with RedisServer(tmp_path) as running:
        yield running


@pytest.fixture
def api_of():
    """Makes an `Api` for any server."""
    made = []

    def make(server):
        made.append(Api(server.url))
        return made[-1]

    yield make
    for api in made:
        api.close()


@pytest.fixture
def api(api_of, server):
    return api_of(server)
