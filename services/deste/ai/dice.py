"""The computer's randomness: 32 bits wide, so that the app's copy can match it roll for roll."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")

MASK = 0xFFFFFFFF
STEP = 0x9E3779B9


def scramble(bits: int) -> int:
    """A 32-bit hash whose products fit in a signed 64-bit word."""
    bits &= MASK
    bits = ((bits ^ bits >> 16) * 0x45D9F3B) & MASK
    bits = ((bits ^ bits >> 16) * 0x45D9F3B) & MASK
    return bits ^ bits >> 16


class Dice:
    def __init__(self, seed: bytes) -> None:
        self._state = int.from_bytes(seed[:4], "big")

    def roll(self) -> int:
        self._state = (self._state + STEP) & MASK
        return scramble(self._state)

    def below(self, limit: int) -> int:
        return self.roll() % limit

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def best(self, items: Sequence[T], worth: Callable[[T], int]) -> T:
        """The item worth most. Every item is valued in order, then one roll settles any tie."""
        worths = [worth(item) for item in items]
        most = max(worths)
        return self.pick([item for item, its in zip(items, worths, strict=True) if its == most])

    def shuffled(self, items: Iterable[T]) -> list[T]:
        order = list(items)
        for last in range(len(order) - 1, 0, -1):
            other = self.below(last + 1)
            order[last], order[other] = order[other], order[last]
        return order
