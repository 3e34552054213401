"""Sends one message to a push service. It blocks, so it runs in a thread."""

import re
from typing import Literal

from deste.players.profile import PushSubscribed
from deste.workers.push.authorization import authorization, subject
from deste.workers.push.endpoints import is_known
from deste.workers.push.vapid import KeysMade

Delivery = Literal["taken", "gone", "busy", "refused"]
"""`gone`: the browser has dropped the subscription. `busy`: a later try may do."""

_TIMEOUT_SECONDS = 10


def post(
    to: PushSubscribed, body: str, keys: KeysMade, topic: str, ttl: int, contact: str | None = None
) -> tuple[Delivery, str]:
    """Also gives a reason for the log. It never holds the address, which is a secret."""
    # These take a fifth of a second and some 20 MB, which a server with no subscriber is spared.
    import requests
    from pywebpush import WebPushException, webpush

    # Again, since the log may come from a backup or from a release with another list.
    if not is_known(to.endpoint):
        return "refused", "unknown service"
    sender = subject(contact, to.site)
    signed = {"Authorization": authorization(keys, to.endpoint, sender)}
    with requests.Session() as session:
        session.max_redirects = 0
        session.trust_env = False
        try:
            webpush(
                {"endpoint": to.endpoint, "keys": {"p256dh": to.p256dh, "auth": to.auth}},
                body,
                timeout=_TIMEOUT_SECONDS,
                ttl=ttl,
                # A push that still waits for the phone gives way to a later one of its topic.
                headers={"Topic": topic, "Urgency": "high", **signed},
                requests_session=session,
            )
        except WebPushException as refusal:
            status = getattr(refusal.response, "status_code", 0)
            busy = status == 429 or status >= 500
            why = _cause(status, getattr(refusal.response, "text", ""), to.endpoint, sender)
            return "gone" if status in (404, 410) else "busy" if busy else "refused", why
        except requests.ConnectionError:
            return "busy", "no connection"
        except requests.RequestException as error:
            return "refused", type(error).__name__
    return "taken", ""


def _cause(status: int, answer: str, endpoint: str, sender: str) -> str:
    # A service may quote the address, whose long parts are the secret.
    for part in re.findall(r"[\w:%+-]{16,}", endpoint):
        answer = answer.replace(part, "…")
    cause = " ".join(f"{status} {answer}".split())[:200]
    if status not in (401, 403):
        return cause
    return (
        f"{cause}: the service refused this server's token, which names {sender}. "
        "Give --contact a real e-mail address, and check the machine's clock."
    )
