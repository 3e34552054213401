"""Splits a file of any size into JSON documents, each within a size limit."""

import codecs
import json
import re
from collections.abc import Iterator
from typing import IO, Any, NoReturn

import msgspec

from deste.records.errors import Unreadable

LIMIT = 2_000_000
"""Characters in one record. A long match, indented, takes about a sixth of this."""

_BLANK = re.compile(r"[ \t\r\n\ufeff]*")
_LAST_WORD = re.compile(r"[\w.+\\\ufffd-]*\s*")


def documents(stream: IO[bytes]) -> Iterator[object]:
    """One document, the items of a list, or several of either, one after another."""
    text = _Text(stream)
    if not text.peek():
        raise Unreadable("empty", "The file is empty.")
    found = False
    while text.peek():
        for document in _listed(text) if text.take("[") else [text.document()]:
            found = True
            yield document
    if not found:
        raise Unreadable("empty", "The file is a list with no games in it.")


def _listed(text: "_Text") -> Iterator[object]:
    if text.take("]"):
        return
    yield text.document()
    while not text.take("]"):
        if not text.take(","):
            text.refuse("Expecting ',' or ']'", text.at)
        yield text.document()


class _Text:
    """A window on a file, which always reaches to the file's end or past the limit."""

    def __init__(self, stream: IO[bytes]) -> None:
        start = stream.read(4)
        # Only a name can hold a letter outside ASCII, and only a signature rests on a name.
        self._decoder = codecs.getincrementaldecoder(json.detect_encoding(start))("replace")
        self._stream = stream
        self._window = self._decoder.decode(start)
        self._lines_passed = 0
        self._ended = False
        self.at = 0

    def peek(self) -> str:
        """The next character that isn't blank, or nothing at the end."""
        self._fill()
        blank = _BLANK.match(self._window, self.at)
        if blank and blank.end() - self.at > LIMIT:
            raise _too_large()
        self.at = blank.end() if blank else self.at
        self._fill()
        return self._window[self.at : self.at + 1]

    def take(self, mark: str) -> bool:
        found = self.peek() == mark
        self.at += found
        return found

    def document(self) -> object:
        self.peek()
        try:
            document, end = _JSON.raw_decode(self._window, self.at)
            msgspec.json.encode(document)  # Half a surrogate pair passes the decoder.
        except json.JSONDecodeError as error:
            unfinished = error.msg.startswith("Unterminated")
            self.refuse(error.msg, len(self._window) if unfinished else error.pos)
        except RecursionError as error:
            raise Unreadable("too_deep", "The file is nested too deeply to be a record.") from error
        except UnicodeError as error:
            raise Unreadable("not_json", "The file holds text that isn't Unicode.") from error
        except ValueError as error:
            raise Unreadable("not_json", "The file holds a number that no record has.") from error
        if end - self.at > LIMIT:
            raise _too_large()
        self.at = end
        return document

    def refuse(self, problem: str, at: int) -> NoReturn:
        if at - self.at > LIMIT:
            raise _too_large()
        begun = self.at > 0 or self._window.startswith("{")
        if begun and self._ended and _LAST_WORD.fullmatch(self._window, at):
            raise Unreadable("cut_off", "The file is cut off before its end. Save it again.")
        line = self._lines_passed + self._window.count("\n", 0, at) + 1
        near = self._window[max(self.at, at - 10) : at + 10]
        raise Unreadable(
            "not_json", f"The file is not JSON. Line {line}, near {near!r}: {problem}."
        )

    def _fill(self) -> None:
        while not self._ended and len(self._window) - self.at <= LIMIT + 1:
            more = self._stream.read(LIMIT)
            self._ended = not more
            self._lines_passed += self._window.count("\n", 0, self.at)
            self._window = self._window[self.at :] + self._decoder.decode(more, self._ended)
            self.at = 0


def _too_large() -> Unreadable:
    return Unreadable(
        "too_large", f"The file is too large: a record has at most {LIMIT:,} characters."
    )


def _refuse_duplicate_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Readers differ on which of two equal keys counts, so such a file is ambiguous."""
    fields = dict(pairs)
    if len(fields) < len(pairs):
        seen: set[str] = set()
        for key, _ in pairs:
            if key in seen:
                raise Unreadable("misshapen", f"The key {key[:40]!r} stands twice in one object.")
            seen.add(key)
    return fields


def _number(text: str) -> int | float:
    number = float(text)
    return int(number) if number.is_integer() else number


_JSON = json.JSONDecoder(object_pairs_hook=_refuse_duplicate_keys, parse_float=_number)
