import itertools

import pytest

from tests.support.passing_days import calendar_server


@pytest.fixture(scope="module")
def calendar(tmp_path_factory):
    with calendar_server(tmp_path_factory.mktemp("calendar")) as running:
        days = itertools.count(1)
        running.next_day = lambda: running.go_to_day(next(days))
        yield running
    assert "Traceback" not in running.output, running.output
