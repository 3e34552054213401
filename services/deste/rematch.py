"""The game that follows another between the same people. Its id is known before it exists."""

from msgspec import Struct

from deste.log import keys
from deste.log.streams import Streams
from deste.projections import states
from deste.rules.game import Game
from deste.rules.seen import Status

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
    state = await states.current(streams, id_after(game)) if game.result else None
    return of(state.game) if state else None
