"""A game as read from its stream: every entry, the state, and the commands that made it."""

from collections.abc import Iterable

from deste.archive.streams import GameStreams
from deste.domain.commands import Command
from deste.domain.decide import cause
from deste.domain.events import LIFECYCLE_EVENTS, CardPlayed, HintGiven, SeatLeft, TurnSkipped
from deste.domain.public import PublicEvent
from deste.domain.redact import redact
from deste.domain.state import Game, evolve
from deste.errors import Damaged
from deste.event import Entry
from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient
from deste.game_codec import GAME_CODEC as GAME_CODEC

PROJECTOR_QUEUE = "feed"
BOT_QUEUE = "turns"
NOTIFICATION_QUEUE = "rings"

_SNAPSHOT_EVERY = 32
_SNAPSHOT_EVENTS = frozenset(LIFECYCLE_EVENTS) - {CardPlayed, TurnSkipped, HintGiven}


def is_snapshot_point(entry: Entry) -> bool:
    """Whether the projector is called for this event.

    Readers fold the moves since the last snapshot themselves. That costs microseconds, while
    storing the state after every move would cost a quarter of the move.
    """
    return type(entry.event) in _SNAPSHOT_EVENTS or entry.seq % _SNAPSHOT_EVERY == 0


def to_last_snapshot_point(entries: list[Entry]) -> list[Entry]:
    ends = range(len(entries), 0, -1)
    return entries[: next((end for end in ends if is_snapshot_point(entries[end - 1])), 0)]


def notification_key(id: str) -> str:
    """Exists while a player in this game has subscribed to turn notifications."""
    return keys.of("bell", id)


def game_streams(store: RedisClient) -> GameStreams:
    return GameStreams(store)


def evolve_stored(id: str, game: Game | None, entry: Entry) -> Game:
    """`evolve` for an event from the store, which may be one that can't have happened."""
    try:
        return evolve(game, entry.event)
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise Damaged(id, entry.seq, f"it doesn't follow from the others: {error}") from error


class GameHistory:
    __slots__ = ("_commands", "entries", "game", "proposed")

    def __init__(self, id: str, entries: list[Entry]) -> None:
        self.game = evolve_stored(id, None, entries[0])
        self.entries = entries[:1]
        self._commands: dict[tuple[int, str], Entry] = {}
        self.proposed: tuple[list[Entry], Game] | None = None
        """The entries that this process is appending, and their outcome."""
        self.extend(entries)

    def extend(self, entries: Iterable[Entry], reached: Game | None = None) -> None:
        """Applies the entries that it lacks. `reached` is their outcome, if already known."""
        for entry in entries:
            if entry.seq != len(self.entries) + 1:
                continue
            self.game = reached or evolve_stored(self.game.id, self.game, entry)
            self.entries.append(entry)
            if isinstance(entry.event, SeatLeft):
                left = entry.event.seat
                self._commands = {by: it for by, it in self._commands.items() if by[0] != left}
                if not entry.event.freed:
                    continue
            if entry.command_id and (caused := cause(self.game, entry.event)):
                self._commands[caused[0], entry.command_id] = entry

    def find_command(self, seat: int, command_id: str) -> tuple[Command, int] | None:
        """The command that this seat sent under this id, and the version that it applied to."""
        entry = self._commands.get((seat, command_id))
        caused = cause(self.game, entry.event) if entry else None
        return (caused[1], entry.seq - 1) if entry and caused else None

    def public_events(self, viewer: int | None, after: int = 0) -> list[PublicEvent]:
        return [redact(entry, viewer) for entry in self.entries[after:]]
