"""Which failures are tried again, for how long, and the error that each ends in."""

import random
import time
from typing import TypeVar

import httpx
import msgspec

from deste import errors

T = TypeVar("T")

_FIRST_PAUSE, _LONGEST_PAUSE = 0.1, 2.0
_ERRORS: dict[int, type[errors.DesteError]] = {
    401: errors.Unauthorized,
    403: errors.Forbidden,
    404: errors.NotFound,
    409: errors.Conflict,
    410: errors.Gone,
    422: errors.Illegal,
}


class Unreachable(errors.DesteError):
    """The server gave no answer of its own. The request may or may not have taken effect."""

    def __init__(self, url: str, why: str) -> None:
        super().__init__("unreachable", f"Can't reach Deste at {url} ({why}).")


class _Problem(msgspec.Struct):
    code: str
    detail: str


class Retry(Exception):
    """`error` is raised if the time runs out, and `wait` is the least that the server asks for."""

    def __init__(self, error: errors.DesteError, wait: int = 0) -> None:
        self.error, self.wait = error, wait


class Backoff:
    """Counts from the first failure."""

    def __init__(self, seconds: float) -> None:
        self._seconds, self._pause = seconds, _FIRST_PAUSE
        self._give_up: float | None = None

    def wait(self, retry: Retry) -> None:
        self._give_up = self._give_up or time.monotonic() + self._seconds
        pause = retry.wait + self._pause * random.uniform(0.5, 1)
        if time.monotonic() + pause > self._give_up:
            raise retry.error from retry.__cause__
        time.sleep(pause)
        self._pause = min(2 * self._pause, _LONGEST_PAUSE)


def decoded(text: bytes | str, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(text, type=kind)
    except msgspec.DecodeError as error:
        detail = f"This release can't read the server's answer ({error}). Update Deste."
        raise errors.DesteError("update_needed", detail) from error


def refusal(response: httpx.Response) -> Exception:
    status, problem = response.status_code, decoded(response.content, _Problem)
    asked = response.headers.get("retry-after", "")
    wait = int(asked) if asked.isdecimal() else 0
    if status == 400:
        return errors.Malformed(problem.detail)
    if status == 429:
        return Retry(errors.TooMany(problem.code, problem.detail, wait), wait)
    error = _ERRORS.get(status, errors.DesteError)(problem.code, problem.detail)
    return Retry(error, wait) if status >= 500 and problem.code != "game_damaged" else error
