"""The tree of errors. The API answers each kind with one status."""


class DesteError(Exception):
    """Has a stable `code` for programs, and a `detail` that a person can act on."""

    def __init__(self, code: str, detail: str) -> None:
        super().__init__(code, detail)
        self.code = code
        self.detail = detail

    def __str__(self) -> str:
        return self.detail


class Illegal(DesteError):
    """A well-formed command that the rules refuse."""


class Malformed(DesteError):
    """Input of the wrong shape. The detail names the field."""

    def __init__(self, detail: str) -> None:
        super().__init__("malformed", detail)
        self.args = (detail,)


class Unauthorized(DesteError):
    pass


class Forbidden(DesteError):
    pass


class NotFound(DesteError):
    pass


class Conflict(DesteError):
    pass


class Gone(DesteError):
    pass


class TooMany(DesteError):
    def __init__(self, code: str, detail: str, retry_after: int) -> None:
        super().__init__(code, detail)
        self.retry_after = retry_after


class Busy(DesteError):
    """The work is queued, and has not been done in the time that a request waits."""


class Damaged(DesteError):
    """A stream holds something that can't be read, or that can't have happened."""

    def __init__(self, id: str, seq: int, why: str) -> None:
        super().__init__(
            "game_damaged",
            f"Event {seq} of {id} is damaged. The operator can restore it from a backup.",
        )
        self.id, self.seq = id, seq
        # For the operator's log alone, since it may quote a hidden card.
        self.why = why


class StoreUnavailable(DesteError):
    """Redis did not answer, or refused to write. A write may or may not have happened."""

    def __init__(self, why: str) -> None:
        super().__init__("store_away", "The game store is away. Send the same request again soon.")
        self.why = why


class SetupError(DesteError):
    """Something that whoever runs Deste must put right. The detail is one line."""

    def __init__(self, detail: str) -> None:
        super().__init__("setup", detail)
