"""The one command handler: load, decide, append. People and bots both come through here."""

from collections import OrderedDict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from deste.domain.commands import Command
from deste.domain.decide import advance
from deste.domain.state import Game
from deste.domain.timeouts import bot_to_move, timeout_seconds
from deste.errors import Conflict, Damaged, DesteError, NotFound, StoreUnavailable
from deste.event import Entry
from deste.eventlog.redis.client import RedisClient
from deste.eventlog.streams import Append, Deadline, stamp
from deste.history import GameHistory, game_streams, is_snapshot_point

_REMEMBERED = 5000
_ATTEMPTS = 20


class CommandRequest(NamedTuple):
    """A seat's command. `id` makes it safe to repeat; `version` is the one that it must meet."""

    seat: int
    command: Command
    id: str = ""
    version: int | None = None


def no_such_game() -> NotFound:
    return NotFound("game_not_found", "There is no such game, or it isn't yours.")


class CommandHandler:
    """Remembers the games in play, so that a move takes one trip to Redis however long the match.

    Memory is never trusted: an append checks it, and anything else reads the stream's end first.
    """

    def __init__(self, store: RedisClient) -> None:
        self.streams = game_streams(store)
        self._stories: OrderedDict[str, GameHistory] = OrderedDict()

    def is_cached(self, id: str) -> bool:
        return id in self._stories

    async def load(self, id: str) -> GameHistory:
        """The game as it now stands in the log."""
        if history := self._stories.get(id):
            last = history.entries[-1]
            try:
                tail = await self.streams.read(id, after=last.seq - 1)
                if tail and tail[0] == last:
                    history.extend(tail)
                    return self._remember(history)
            except Damaged:
                pass
            self._stories.pop(id, None)
        entries = await self.streams.read(id)
        if not entries:
            raise no_such_game()
        return self._remember(GameHistory(id, entries))

    async def create(self, id: str, entries: list[Entry]) -> tuple[GameHistory, bool]:
        """Starts a stream, unless it exists. Gives its story, and whether it is new."""
        history = GameHistory(id, entries)
        if await self._append(None, None, entries, history.game):
            return self._remember(history), True
        return await self.load(id), False

    async def handle(
        self, id: str, request_for: Callable[[Game], CommandRequest | None]
    ) -> GameHistory:
        """Carries out the order that `order_for` gives, and returns once its events are on disk.

        `order_for` is asked again whenever the game turns out to have moved on.
        """
        history = self._stories.get(id)
        for _ in range(_ATTEMPTS):
            unchecked = history is not None
            history = history or await self.load(id)
            before, last = history.game, history.entries[-1]
            try:
                order = request_for(before)
                if order is None or _is_repeat(history, order):
                    if not unchecked:
                        return history
                else:
                    _require_version(before, order)
                    events, after = advance(before, order.seat, order.command)
                    entries = stamp(last, events, order.id)
                    if await self._append(before, last, entries, after):
                        history.extend(entries, after if history.game is before else None)
                        return self._remember(history)
                    if not unchecked:
                        # The stream's end was as remembered, so the fault may lie further back.
                        self._stories.pop(id, None)
            except DesteError as refusal:
                if not unchecked or isinstance(refusal, StoreUnavailable):
                    raise
            history = None
        raise StoreUnavailable(f"Game {id} changed under {_ATTEMPTS} attempts to append")

    def on_append(self, append: Append) -> Sequence[Entry] | None:
        """Keeps up with any process's append. Gives its entries if the game is remembered."""
        history = self._stories.get(append.id)
        if history is None or history.game.version < append.version:
            return None
        if append.version and history.entries[append.version - 1].at != append.last_at:
            del self._stories[append.id]
            return None
        end = append.version + len(append.rows)
        if history.game.version < end:
            history.extend(self.streams.entries_of(append))
            self._remember(history)
        entries = history.entries[append.version : end]
        return entries if entries[-1].at == append.rows[-1][1] else None

    async def _append(
        self, before: Game | None, last: Entry | None, entries: list[Entry], after: Game
    ) -> bool:
        for_bot = bot_to_move(after)
        return await self.streams.append(
            after.id,
            last,
            entries,
            snapshot_point=any(map(is_snapshot_point, entries)),
            bot_to_move=for_bot,
            ring=not for_bot and after.is_multiplayer,
            deadline=_deadline(before, after),
        )

    def _remember(self, history: GameHistory) -> GameHistory:
        id = history.game.id
        if history.game.result:
            self._stories.pop(id, None)
            return history
        self._stories[id] = history
        self._stories.move_to_end(id)
        if len(self._stories) > _REMEMBERED:
            self._stories.popitem(last=False)
        return history


def _is_repeat(history: GameHistory, order: CommandRequest) -> bool:
    recalled = history.recall(order.seat, order.id)
    if recalled is None:
        return False
    if recalled[0] != order.command or order.version not in (None, recalled[1]):
        raise Conflict("command_id_reused", "That `id` was used for another command. Pick anew.")
    return True


def _require_version(game: Game, order: CommandRequest) -> None:
    if order.version not in (None, game.version):
        raise Conflict(
            "stale_version",
            f"The game is at version {game.version}, not {order.version}. Look again, then move.",
        )


def _deadline(before: Game | None, after: Game) -> Deadline:
    if before and (before.status, before.moves) == (after.status, after.moves):
        return "keep"
    if seconds := timeout_seconds(after):
        return seconds * 1000
    return "none" if before and timeout_seconds(before) else "keep"
