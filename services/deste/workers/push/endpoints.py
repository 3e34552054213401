"""Where a push may go. A browser names the address, so only the browser makers' are allowed."""

import os
import re

_HOSTS = (
    r"fcm\.googleapis\.com",
    r"jmt\d{1,3}\.google\.com",
    r"updates\.push\.services\.mozilla\.com",
    r"[a-z0-9-]+\.notify\.windows\.com",
    r"[a-z0-9-]+\.push\.apple\.com",
)
_PATH = r"/[\w.~:/?&=%+-]*"

TEST_RECEIVER = "DESTE_TEST_PUSH_PORT"
"""For tests: pushes go to this port of 127.0.0.1, and to no real service."""


def is_known(endpoint: str) -> bool:
    """Matches the whole text, since URL parsers disagree about the host of an odd one."""
    port = os.environ.get(TEST_RECEIVER, "")
    origin = rf"http://127\.0\.0\.1:{port}" if port.isdecimal() else f"https://({'|'.join(_HOSTS)})"
    return re.fullmatch(origin + _PATH, endpoint, re.ASCII) is not None
