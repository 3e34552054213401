"""The game that follows another between the same people. Its id is known before it exists."""

from msgspec import Struct, convert

from deste.domain.public import Status
from deste.domain.state import Game
from deste.eventlog.streams import Streams
from deste.projections import offer_signals, snapshots

SIGNAL = offer_signals.REMATCH


class Rematch(Struct, frozen=True):
    """`by` asked first. The seats in `uncut` have yet to accept, which they do by cutting."""

    id: str
    by: int
    status: Status
    uncut: tuple[int, ...]
    called_off: bool


def id_after(game: Game) -> str:
    return offer_signals.rematch_id(game.id, game)


def of(sequel: Game) -> Rematch:
    return convert(offer_signals.rematch_state(sequel), Rematch)


async def after(streams: Streams, game: Game) -> Rematch | None:
    state = await snapshots.current(streams, id_after(game)) if game.result else None
    return of(state.game) if state else None
