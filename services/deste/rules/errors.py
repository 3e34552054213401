"""The root of the project's errors."""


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
