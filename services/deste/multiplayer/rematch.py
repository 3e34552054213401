"""The game that follows another between the same people. Its id is known before it exists."""

from msgspec import Struct

from deste.domain.public import Status
from deste.domain.state import Game
from deste.eventlog import keys
from deste.eventlog.streams import Streams
from deste.projections import snapshots

SIGNAL = "rematch"


class Rematch(Struct, frozen=True):
    """`by` asked first. The seats in `uncut` have yet to accept, which they do by cutting."""

    id: str
    by: int
    status: Status
    uncut: tuple[int, ...]
    called_off: bool


def id_after(game: Game) -> str:
    # Others don't know a player's id, so nobody can upload a game under this one first.
    return keys.new_id("rematch", game.id, *game.people.values())


def of(sequel: Game) -> Rematch:
    called_off = sequel.result is not None and sequel.result.reason == "called_off"
    uncut = sequel.uncut if sequel.status == "cutting" else ()
    return Rematch(sequel.id, sequel.host, sequel.status, uncut, called_off)


async def after(streams: Streams, game: Game) -> Rematch | None:
    state = await snapshots.current(streams, id_after(game)) if game.result else None
    return of(state.game) if state else None
