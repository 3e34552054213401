import pytest

from tests.e2e.webkit import table
from tests.e2e.webkit.driver import Display, WebKit
from tests.support.provide import has_webkit
from tests.support.proxy import Proxy


@pytest.fixture(scope="package")
def display(tmp_path_factory):
    assert has_webkit(), "No WebKitGTK: run scripts/test"
    with Display(tmp_path_factory.mktemp("display")) as running:
        yield running


@pytest.fixture
def proxy(server):
    with Proxy(server) as running:
        yield running


@pytest.fixture
def webkit(display, proxy, tmp_path):
    """A new phone that plays through `proxy`, with no pauses. A page error fails the test."""
    with WebKit(display, tmp_path) as window:
        table.prefer(window, proxy.url)
        yield window
    assert not window.page_errors
