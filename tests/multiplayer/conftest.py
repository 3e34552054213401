import pytest

from tests.support.processes import Server


@pytest.fixture(scope="module")
def limited(tmp_path_factory):
    """A server that enforces its limits."""
    with Server(tmp_path_factory.mktemp("limited"), limits=True) as running:
        yield running
