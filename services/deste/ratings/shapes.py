"""A rating as players are shown it."""

from typing import Annotated, Self

from msgspec import Meta, Struct

from deste.ratings.model import PROVISIONAL_ABOVE, Skill


class Rating(Struct, frozen=True):
    value: Annotated[int, Meta(description="The best estimate. The computer's `medium` is 1500.")]
    deviation: Annotated[
        int, Meta(description="One standard deviation. The app shows two either way.")
    ]
    provisional: Annotated[
        bool, Meta(description="Whether too few games have been played to tell.")
    ]
    games: Annotated[int, Meta(description="The rated games that it follows from.")]

    @classmethod
    def of(cls, skill: Skill, games: int) -> Self:
        deviation = round(skill.deviation)
        return cls(round(skill.value), deviation, deviation > PROVISIONAL_ABOVE, games)
