"""The ways in which a record can fail."""

from deste.errors import DesteError


class Unreadable(DesteError):
    """Not a record that this release can read, so nothing can be said about the game."""


class NeedsUpdate(Unreadable):
    """A record that uses something from a later release. It may well be sound."""

    def __init__(self, code: str, cause: str) -> None:
        super().__init__(code, f"{cause} Update Deste to read this game.")


class Unsound(DesteError):
    """A record or a log that can't come from a fair game. `seq` is the event at fault."""

    def __init__(self, code: str, detail: str, seq: int | None = None) -> None:
        super().__init__(code, detail if seq is None else f"Event {seq}: {detail}")
        self.seq = seq
