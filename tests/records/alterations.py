"""Every way of changing one thing in a record."""

import json
from dataclasses import dataclass

from deste.domain.cards import DECK

# No proof rests on these. An engine's name that is changed makes its move "not checked".
UNPROVED = {"at", "engine", "format", "format_version", "host", "clock"}

OTHER_WORD = {
    "pisti": "piles",
    "piles": "pisti",
    "easy": "medium",
    "medium": "easy",
    "red": "black",
    "black": "red",
    "played": "resigned",
    "resigned": "played",
    "stays": "buried",
    "buried": "stays",
    "value": "rank",
    "rank": "value",
}


@dataclass
class Alteration:
    """`seq` is the first event that is no longer as it was, or None for the record's top."""

    what: str
    seq: int | None
    record: dict


def changed_values(record, rng):
    for path, value in leaves(record):
        if path[-1] in UNPROVED or path[-1] == "kind":
            continue
        altered = inner = _copy(record)
        for step in path[:-1]:
            inner = inner[step]
        inner[path[-1]] = _other(value, rng)
        seq = path[1] + 1 if path[0] == "events" else None
        yield Alteration(".".join(map(str, path)), seq, altered)


def changed_order(record):
    """Each as a careless forger would leave it, and as a careful one would, numbered afresh."""
    events = record["events"]
    for at, event in enumerate(events):
        before, after = events[:at], events[at + 1 :]
        orders = {
            "dropped": (at + 1, before + after),
            "doubled": (at + 2, [*before, event, event, *after]),
        }
        if after:
            orders["swapped"] = (at + 1, [*before, after[0], event, *after[1:]])
        for what, (seq, order) in orders.items():
            yield Alteration(f"{what} {event['type']}", seq, record | {"events": order})
            numbered = [each | {"seq": number} for number, each in enumerate(order, 1)]
            yield Alteration(
                f"{what} {event['type']} renumbered", seq, record | {"events": numbered}
            )


def leaves(value, path=()):
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(inner, (*path, key))
    else:
        yield path, value


def _other(value, rng):
    if isinstance(value, bool):
        return not value
    if value is None:
        return 1
    if isinstance(value, int):
        return value ^ 1
    if value in DECK:
        return rng.choice([card for card in DECK if card != value])
    at = rng.randrange(len(value))
    return (
        OTHER_WORD.get(value) or value[:at] + ("0" if value[at] != "0" else "1") + value[at + 1 :]
    )


def _copy(record):
    return json.loads(json.dumps(record))
