"""One player's part in one rated game, as a few bytes that sort in order of ending."""

import struct
from typing import NamedTuple, Self, get_args

from deste.domain.outcomes import Outcome
from deste.domain.state import Game
from deste.ratings.model import Skill, together

_OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)
_PACKED = struct.Struct(">6s10sBBHHHH")

RESULT_BYTES = _PACKED.size


class RatedResult(NamedTuple):
    """All of it comes from that game's log, so no other player's history is ever needed."""

    at: int
    id: str
    outcome: Outcome
    seats: int
    partners: Skill
    rivals: Skill

    @classmethod
    def of(cls, game: Game, seat: int, outcome: Outcome, at: int) -> Self:
        skills = dict(enumerate(map(Skill, game.ratings, game.deviations)))
        partners = together(it for n, it in skills.items() if n % 2 == seat % 2 and n != seat)
        rivals = together(it for n, it in skills.items() if n % 2 != seat % 2)
        return cls(at, game.id, outcome, len(game.seats), partners, rivals)

    def packed(self) -> bytes:
        when, outcome = self.at.to_bytes(6), _OUTCOMES.index(self.outcome)
        others = map(round, (*self.partners, *self.rivals))
        return _PACKED.pack(when, bytes.fromhex(self.id), outcome, self.seats, *others)

    @classmethod
    def unpacked(cls, packed: bytes) -> Self:
        when, id, outcome, seats, *others = _PACKED.unpack(packed)
        partners, rivals = Skill(*others[:2]), Skill(*others[2:])
        return cls(int.from_bytes(when), id.hex(), _OUTCOMES[outcome], seats, partners, rivals)


def id_in(packed: bytes) -> str:
    """Reads even a result that is otherwise damaged."""
    return packed[6:16].hex()
