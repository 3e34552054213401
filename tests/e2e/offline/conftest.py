import pytest

from tests.support.browser import PHONE, launch_options
from tests.support.proxy import Proxy


@pytest.fixture
def proxy(server):
    with Proxy(server) as running:
        yield running


@pytest.fixture
def start_browser(playwright, tmp_path):
    """Each call quits the browser, and starts it again on the same profile."""
    running = []

    def start():
        while running:
            running.pop().close()
        options = launch_options(playwright) | PHONE
        running.append(playwright.chromium.launch_persistent_context(tmp_path / "phone", **options))
        return running[0].pages[0]

    yield start
    for context in running:
        context.close()
