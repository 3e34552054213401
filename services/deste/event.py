"""The two types that the domain and the event log share."""

from msgspec import Struct


class Event(Struct, frozen=True, tag_field="type", omit_defaults=True):
    """Something that has happened. Its tag is its name in the log, and never changes."""


class Entry(Struct, frozen=True):
    """An event in its place in the log. `at` is in milliseconds since 1970."""

    seq: int
    at: int
    event: Event
    command_id: str = ""
