"""The token that signs a push, and the contact that it names."""

import re
import threading
import time
from typing import NamedTuple

from deste.workers.push.vapid import KeysMade

# Apple asks that a token be renewed at most once an hour, and that it last at most a day.
_RENEW_SECONDS, _VALID_SECONDS = 6 * 3600, 12 * 3600
_NO_CONTACT = "https://example.com"
_DOMAIN = r"(?:[a-z0-9-]+\.)+[a-z][a-z0-9-]+"
_CONTACT = re.compile(rf"(https?://|[\w.+-]+@)({_DOMAIN})(?![\w-]|\.\w)", re.ASCII | re.IGNORECASE)
_PRIVATE = re.compile(r"\.(local(host|domain)?|lan|home|internal|arpa|test|invalid|example)$")


class _Token(NamedTuple):
    made: float
    header: str


_tokens: dict[tuple[str, str, str], _Token] = {}
_lock = threading.Lock()


def subject(contact: str | None, site: str) -> str:
    """The first e-mail or web address on a public domain: Apple refuses any other."""
    for start, domain in _CONTACT.findall(f"{contact or ''} {site}"):
        if not _PRIVATE.search(domain := domain.lower()):
            # The library takes no port or path.
            return f"mailto:{start}{domain}" if "@" in start else f"https://{domain}"
    return _NO_CONTACT


def authorization(keys: KeysMade, endpoint: str, sender: str) -> str:
    """The header for one push service, which this process reuses for hours."""
    from py_vapid import Vapid

    service = "/".join(endpoint.split("/")[:3])
    with _lock:
        now = time.time()
        for old in [key for key, it in _tokens.items() if not 0 <= now - it.made < _RENEW_SECONDS]:
            del _tokens[old]
        if (key := (keys.public, service, sender)) not in _tokens:
            claims = {"aud": service, "sub": sender, "exp": int(now) + _VALID_SECONDS}
            signed = Vapid.from_raw(keys.private.encode()).sign(claims)
            _tokens[key] = _Token(now, signed["Authorization"])
        return _tokens[key].header
