import re

import httpx
import pytest


@pytest.mark.parametrize(
    ("accepted", "language"),
    [("tr-TR,tr;q=0.9,en;q=0.8", "tr"), ("de, TR;q=0.5", "tr"), ("en-TR,tr", "en"), ("trv", "en")],
)
def test_a_page_preloads_the_strings_of_one_language(server, accepted, language):
    page = httpx.get(f"{server.url}/play/pisti", headers={"Accept-Language": accepted})

    assert re.findall(r"/assets/first-(\w\w)-", page.text) == [language]
    assert "Accept-Language" in page.headers["vary"]
