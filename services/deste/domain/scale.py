"""The scale on which a game's ratings are measured."""

from collections.abc import Mapping
from dataclasses import dataclass

from deste.domain.commands import Level


@dataclass(frozen=True)
class Scale:
    """Fitted in the arena. `levels` are the computer's ratings, which each deal records.

    `luck` is openskill's beta for each number of seats. Stored ratings follow from it, so a
    released value never changes.
    """

    levels: Mapping[Level, int]
    luck: Mapping[int, float]
