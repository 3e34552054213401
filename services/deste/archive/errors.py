"""What can go wrong with the archive: in full for the host, and plainly for a player."""

from typing import Literal

from deste.errors import Damaged, DesteError

Trouble = Literal["away", "missing", "corrupt"]

WAYS_OUT = (
    "Put the archive's files back, or run `deste restore FILE --archived`. "
    "`deste rebuild --accept-loss` gives up the games that no backup has"
)


class ArchiveError(DesteError):
    """The detail names a place, so it is for the host alone."""

    def __init__(self, trouble: Trouble, why: str) -> None:
        super().__init__("archive_away", f"{why}.")
        self.trouble, self.why = trouble, why


class ArchiveGone(ArchiveError):
    """The place answers, and this store's archive is not in it."""

    def __init__(self, why: str) -> None:
        super().__init__("away", why)


class ArchivedGameAway(Damaged):
    """Whatever goes on without a damaged game goes on without this one, but it may come back."""

    def __init__(self, id: str, error: ArchiveError) -> None:
        super().__init__(id, 1, error.why)
        self.code = "archive_away"
        self.detail = "This game is in the archive, which can't be read just now. Try again later."
        self.trouble = error.trouble
