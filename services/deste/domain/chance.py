"""All chance in a game follows from the server's secret and the players' cuts."""

import hashlib
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TypeVar

from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.hmac import HMAC
from msgspec import Struct

from deste.domain.cards import DECK, Card, Cards

T = TypeVar("T")


def commit(secret: str) -> str:
    """The public commitment to a secret given in hex."""
    return hashlib.sha256(bytes.fromhex(secret)).hexdigest()


class Chance(Struct, frozen=True):
    """`cuts` are in seat order, with None for a seat that makes none."""

    secret: str
    cuts: Sequence[str | None]

    def __repr__(self) -> str:
        return "Chance(…)"

    def _mac(self, text: str) -> HMAC:
        # Not kept from the start, since most moves need no chance at all.
        mac = _keyed(self.secret, ",".join(filter(None, self.cuts))).copy()
        mac.update(text.encode())
        return mac

    def order(self, label: str, items: Iterable[T]) -> list[T]:
        keyed = self._mac(f"{label}:")

        def place(item: T) -> bytes:
            mac = keyed.copy()
            mac.update(str(item).encode())
            return mac.finalize()

        return sorted(items, key=place)

    def deck(self, deal: int) -> Cards:
        return tuple(self.order(f"deal:{deal}", DECK))

    def dealer(self, seats: int) -> int:
        return self.order("dealer", range(seats))[0]

    def forfeit(self, turn: int, hand: Cards) -> Card:
        return self.order(f"skip:{turn}", hand)[0]

    def bot_seed(self, move: int) -> bytes:
        return self._mac(f"bot:{move}").finalize()


@lru_cache(maxsize=1)
def _keyed(secret: str, cuts: str) -> HMAC:
    """A replay asks for one game's many times. The standard library's HMAC takes twice as long."""
    key = HMAC(bytes.fromhex(secret), SHA256())
    key.update(cuts.encode())
    return HMAC(key.finalize(), SHA256())
