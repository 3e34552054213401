"""Checks recorded traffic for hidden cards, independently of the server's redaction code."""

import json
import re
from datetime import datetime

from deste.api.routes.pages import STATIC

_CARD = re.compile(r"(?<![0-9A-Za-z])[A2-9TJQK][CDHS](?![0-9A-Za-z])")
# What the server adds to the page of a link, for chat apps.
_PREVIEW = re.compile(rb'<meta property="og:type".*?(?=</head>)')


def known_to(seat, record):
    """For each version of the game, the cards of that deal which this viewer may know."""
    known, by_version = set(), [set()]
    for event in record["events"]:
        known = set(known)
        match event["type"]:
            case "deal_started":
                known = set(event["deck"][3 - event.get("buried", 0) : 4])
            case "castle_built":
                known = set(event["castle"])
            case "card_played":
                known.add(event["card"])
            case "turn_skipped" | "pile_taken" if event["seat"] == seat:
                known.update(event.get("face_down", ()))
            case "castle_scored":
                skips = (it for it in record["events"] if it["type"] == "turn_skipped")
                known.update(it["card"] for it in skips)
        if "hands" in event and seat is not None:
            known.update(event["hands"][seat])
        by_version.append(known)
    return by_version


def find_leaks(proxy, seat, record, only=""):
    """Returns a description of each leak, and all the cards that the viewer was rightly shown.

    With `only`, it reads just the responses whose address holds that.
    """
    known = known_to(seat, record)
    times = [0, *(datetime.fromisoformat(it["at"]).timestamp() for it in record["events"])]
    files = {file.read_bytes() for file in STATIC.rglob("*") if file.is_file()}
    leaks, shown = [], set()
    for response in (it for it in proxy.responses() if only in it.path):
        if _CARD.search(" ".join(response.headers.values())):
            leaks.append(f"A card is in the headers of {response.path}")
        if not response.path.startswith(("/api/", "/healthz")):
            # The app's own files are the same for everybody, and were built before the deal.
            body = b"".join(chunk for _, chunk in response.body)
            if _CARD.search(b" ".join(_PREVIEW.findall(body)).decode()):
                leaks.append(f"A card is in the preview of {response.path}")
            body = _PREVIEW.sub(b"", body)
            if not any(file.startswith(body) for file in files):
                leaks.append(f"{response.path} is not one of the app's files")
            continue
        for at, text in _messages(response):
            if response.path.split("?")[0].endswith("/record") and at >= times[-1]:
                continue
            version = _version_of(text)
            allowed = known[version] if times[version] <= at else set()
            cards = set(_CARD.findall(text))
            shown |= cards & allowed
            leaks += [f"{card} at version {version} in {response.path}" for card in cards - allowed]
            leaks += [f"The secret in {response.path}"] * (record["secret"] in text)
    return leaks, shown


def _messages(response):
    """Each frame, event or document by itself, with the time at which it had arrived."""
    if response.headers.get("content-type", "").startswith("text/event-stream"):
        rest = b""
        for at, chunk in response.body:
            *frames, rest = (rest + chunk).split(b"\n\n")
            yield from ((at, frame.decode()) for frame in frames)
    elif "upgrade" in response.headers:
        for at, payload in response.body:
            yield from ((at, part) for part in _parts_of_frame(payload))
    elif response.body:
        at, whole = response.body[-1][0], json.loads(b"".join(chunk for _, chunk in response.body))
        parts = whole["events"] if list(whole) == ["events"] else [whole]
        yield from ((at, json.dumps(part)) for part in parts)


def _parts_of_frame(payload):
    """Each event, and then all the rest. What is not JSON is the reason for closing."""
    if not payload.startswith(b"{"):
        return [payload.decode()]
    frame = json.loads(payload)
    return map(json.dumps, [*frame.pop("events", ()), frame])


def _version_of(text):
    """That of an event or a view. Anything else counts as version 0, where no card is known."""
    data = json.loads(text[text.index("{") :]) if "{" in text else {}
    return data.get("seq") or (data["version"] if "hand" in data else 0)
