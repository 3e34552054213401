import base64
import json
import time

import pytest

from deste.players.profile import PushSubscribed
from deste.workers.push import authorization, vapid
from deste.workers.push.post import post
from tests.support.push import PushReceiver

HOUR = 3600


@pytest.fixture
def inbox(monkeypatch):
    with PushReceiver() as receiver:
        monkeypatch.setenv(*next(iter(receiver.setting.items())))
        yield receiver.inbox()


def sender(inbox, site="https://localhost", contact=None):
    to = PushSubscribed(inbox.endpoint, *inbox.subscription["keys"].values(), "en", site)
    keys = vapid._make()
    return lambda: post(to, "{}", keys, "topic", 60, contact)


def claims(inbox):
    token = inbox.requests[-1][0]["Authorization"].removeprefix("vapid t=")
    return json.loads(base64.urlsafe_b64decode(token.split(".")[1] + "=="))


@pytest.mark.parametrize(
    ("site", "contact", "subject"),
    [
        ("https://cards.example.org", None, "https://cards.example.org"),
        ("https://localhost", None, "https://example.com"),
        ("https://pi.local", None, "https://example.com"),
        ("https://deste.home.arpa", None, "https://example.com"),
        ("https://192.168.1.20", None, "https://example.com"),
        ("https://pi.local", "Write to <host@Example.org>.", "mailto:host@example.org"),
        ("https://cards.example.org", "mailto:host@example.net", "mailto:host@example.net"),
        ("https://pi.local", "https://example.net:8443/about", "https://example.net"),
        ("https://cards.example.org", "root@pi.local, or knock", "https://cards.example.org"),
    ],
)
def test_a_push_names_a_contact_on_a_public_domain(inbox, site, contact, subject):
    assert sender(inbox, site, contact)() == ("taken", "")
    assert claims(inbox)["sub"] == subject


def test_a_token_is_reused_for_over_an_hour_and_is_never_out_of_date(inbox, monkeypatch):
    send, start = sender(inbox), time.time()
    for hours in (0, 1.1, 13, -30):
        monkeypatch.setattr(authorization.time, "time", lambda at=start + hours * HOUR: at)
        send()
        assert HOUR < claims(inbox)["exp"] - time.time() < 24 * HOUR

    first, second, *_ = (headers["Authorization"] for headers, _ in inbox.requests)
    assert first == second


def test_a_refusal_gives_the_services_reason_and_the_cure_but_not_the_address(inbox):
    inbox.answers = [(403, {})]
    inbox.body = json.dumps({"reason": "BadJwtToken", "url": inbox.endpoint}).encode()

    delivery, why = sender(inbox)()

    assert delivery == "refused" and inbox.endpoint.split("/")[-1] not in why
    assert all(part in why for part in ("403", "BadJwtToken", "https://example.com", "--contact"))
