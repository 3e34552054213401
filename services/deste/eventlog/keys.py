"""The names of Redis keys.

An id's first two hex digits are its partition. All keys of a partition share a hash tag, so one
script may touch them together on a Redis Cluster.
"""

import hashlib
import re
import secrets

PARTITIONS = tuple(f"{number:02x}" for number in range(16))
"""A later release may add partitions, up to 256. Existing ids keep theirs."""

ANY_PARTITION = "{??}"

ID_LENGTH = 20
_ID = re.compile(f"({'|'.join(PARTITIONS)})[0-9a-f]{{18}}")

STREAM_KINDS = ("game", "player", "shares", "vapid")
"""The log. Every other key but the archive's can be deleted and rebuilt, or is short-lived."""


def is_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def new_id(*origin: str) -> str:
    """A random id or, given an origin, the same id whenever that origin is given."""
    digest = hashlib.sha256(repr(origin).encode()).digest() if origin else secrets.token_bytes(10)
    return PARTITIONS[digest[0] % len(PARTITIONS)] + digest[1:10].hex()


def of(kind: str, id: str) -> str:
    """The key of one kind of data about one game or player. `id` may go on after a colon."""
    return f"deste:{{{id[:2]}}}:{kind}:{id}"


def every(kind: str) -> str:
    """The pattern that matches `of(kind, …)`."""
    return f"deste:{ANY_PARTITION}:{kind}:*"


def kind_in(key: str) -> str:
    return key.split(":", 3)[2]


def id_in(key: str) -> str:
    """The inverse of `of`."""
    return key.split(":", 3)[3]


def shared(name: str, id: str) -> str:
    """A key that a whole partition shares, given the partition or any id in it."""
    return f"deste:{{{id[:2]}}}:{name}"


def archive_index(id: str) -> str:
    """The hash that has this game's id once it is archived. A partition has 16 of them."""
    return of("archived", id[:3])


def archive_writers(id: str) -> str:
    """The segments that are being written in this id's partition. Deleting it voids them."""
    return shared("writing", id)


def unpartitioned(kind: str, name: str) -> str:
    """A key that no script touches together with another."""
    return f"deste:{kind}:{name}"
