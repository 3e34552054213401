"""What a device is called in its owner's list. The rest of its User-Agent is not kept."""

import re

# In order, since each browser and system also claims to be those after it.
_BROWSERS = {
    "Edg": "Edge",
    "OPR/": "Opera",
    "SamsungBrowser/": "Samsung Internet",
    "YaBrowser/": "Yandex",
    "Firefox/": "Firefox",
    "FxiOS/": "Firefox",
    "CriOS/": "Chrome",
    "Chrome/": "Chrome",
    "Safari/": "Safari",
}
_SYSTEMS = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android",
    "CrOS": "Chromebook",
    "Macintosh": "Mac",
    "Windows": "Windows",
    "Linux": "Linux",
}
_PROGRAM = re.compile(r"(?!Mozilla)[A-Za-z0-9_.-]{1,30}")


def label_for(user_agent: str) -> str:
    """Such as "Safari · iPhone", in no language. A program goes by its own name, as "curl"."""
    parts = [
        next((name for mark, name in names.items() if mark in user_agent), "")
        for names in (_BROWSERS, _SYSTEMS)
    ]
    program = _PROGRAM.match(user_agent)
    return " · ".join(filter(None, parts)) or (program[0] if program else "")
