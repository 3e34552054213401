from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import PHONE, launch

expect.set_options(timeout=30_000)


# Not for the whole session: while Playwright runs, its event loop stops any other in this thread.
@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="package")
def browser(playwright):
    launched = launch(playwright, light=True)
    yield launched
    launched.close()


@pytest.fixture
def phone(playwright, browser):
    """Makes a page on a new phone: `phone(url, **context_options)`. A page error fails the test.

    Service workers are blocked unless a test passes `service_workers="allow"`. A phone with
    `permissions` gets a whole Chromium of its own.
    """
    opened, errors = ExitStack(), []

    def make(url=None, **options):
        host = opened.enter_context(launch(playwright)) if "permissions" in options else browser
        options = PHONE | {"service_workers": "block"} | options
        context = opened.enter_context(host.new_context(**options))
        context.on("weberror", lambda found: errors.append(found.error.stack or found.error))
        context.on("console", lambda message: _record_csp_violation(message.text, errors))
        page = context.new_page()
        if url:
            page.goto(url)
        return page

    with opened:
        yield make
    assert not errors


def _record_csp_violation(text, errors):
    if "Content Security Policy" in text:
        errors.append(text)
