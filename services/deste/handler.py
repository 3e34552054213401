"""The command handler: load, decide, append. Every move, by a person or a bot, goes through it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from deste.domain.absence import ABSENCE_EVENTS
from deste.domain.commands import Command
from deste.domain.decide import advance
from deste.domain.state import Game
from deste.domain.timeouts import bot_to_move, timeout_seconds
from deste.errors import Conflict, DesteError, NotFound, StoreUnavailable
from deste.event import Entry
from deste.eventlog.redis.client import RedisClient
from deste.eventlog.streams import Append, Deadline, stamp
from deste.history import (
    BOT_QUEUE,
    NOTIFICATION_QUEUE,
    PROJECTOR_QUEUE,
    GameHistory,
    game_streams,
    is_snapshot_point,
    notification_key,
)
from deste.history_cache import HistoryCache
from deste.ratings import deal
from deste.result_order import after_earlier_results

_ATTEMPTS = 20


class CommandRequest(NamedTuple):
    """A seat's command. `id` makes it safe to repeat; `version` is the one that it expects."""

    seat: int
    command: Command
    id: str = ""
    version: int | None = None


class _Decision(NamedTuple):
    entries: list[Entry]
    after: Game


RequestFor = Callable[[Game], CommandRequest | None]
"""Gives the command for a game's state, if any. Called again whenever the game has moved on."""


class CommandHandler:
    def __init__(self, store: RedisClient) -> None:
        self.streams = game_streams(store)
        self._cache = HistoryCache(self.streams)

    async def handle(self, id: str, request_for: RequestFor) -> GameHistory:
        """Carries out a command, and returns once its events are on disk."""
        if history := await self._handle_cached(id, request_for):
            return history
        for _ in range(_ATTEMPTS):
            history = await self.load(id)
            decision = _decide(history, request_for)
            if decision is None or await self._append(history, decision):
                return history
            self._cache.evict(id)
        raise StoreUnavailable(f"Game {id} changed under {_ATTEMPTS} attempts to append")

    async def load(self, id: str) -> GameHistory:
        """The game as it now stands in the log."""
        if history := await self._cache.load(id):
            return history
        raise no_such_game()

    async def create(self, id: str, entries: list[Entry]) -> tuple[GameHistory, bool]:
        """Starts a stream, unless it exists. Gives its history, and whether it is new."""
        history = GameHistory(id, entries)
        if await self._write(None, None, entries, history.game):
            return self._cache.put(history), True
        return await self.load(id), False

    def peek(self, id: str) -> Game | None:
        """The cached state, which may be a moment out of date."""
        history = self._cache.peek(id)
        return history.game if history else None

    def is_cached(self, id: str) -> bool:
        return self._cache.peek(id) is not None

    def invalidate(self, id: str | None = None) -> None:
        """Drops one cached game, or all of them, since an erasure may have rewritten it."""
        self._cache.evict(id)

    def on_append(self, append: Append) -> Sequence[Entry] | None:
        """Takes in any process's append. Gives its entries if the game is cached."""
        return self._cache.on_append(append)

    async def _handle_cached(self, id: str, request_for: RequestFor) -> GameHistory | None:
        """Skips the read, so that a move takes one trip to Redis.

        Only a successful append proves that the cache was current. Any other outcome, a refusal
        included, gives None, and is decided again after a read.
        """
        if history := self._cache.peek(id):
            try:
                decision = _decide(history, request_for)
                if decision and await self._append(history, decision):
                    return history
            except StoreUnavailable:
                raise
            except DesteError:
                pass
        return None

    async def _append(self, history: GameHistory, decision: _Decision) -> bool:
        """False, with nothing written, if the stream no longer ends where `history` does."""
        # Read before any wait: `history` is shared, and takes in other appends meanwhile.
        before, last = history.game, history.entries[-1]
        if decision.after.rated and decision.after.table and not before.table:
            decision = await self._with_ratings(decision, history.entries[0].at)
        if decision.after.result:
            entries = await after_earlier_results(self.streams.store, *decision)
            decision = _Decision(entries, decision.after)
        history.proposed = decision
        try:
            if not await self._write(before, last, *decision):
                return False
        finally:
            history.proposed = None
        history.extend(decision.entries, decision.after if history.game is before else None)
        self._cache.put(history)
        return True

    async def _with_ratings(self, dealt: _Decision, created_at: int) -> _Decision:
        """In the same append as the cards, so that nobody sees them before knowing the stakes."""
        command = await deal.decision(self.streams.store, dealt.after, created_at)
        events, after = advance(dealt.after, 0, command)
        return _Decision(dealt.entries + stamp(dealt.entries[-1], events), after)

    async def _write(
        self, before: Game | None, last: Entry | None, entries: list[Entry], after: Game
    ) -> bool:
        """Stores events and queues the work that follows from them, in one atomic step."""
        queues, notify = [], None
        if any(map(is_snapshot_point, entries)):
            queues.append(PROJECTOR_QUEUE)
        if bot_to_move(after):
            queues.append(BOT_QUEUE)
        elif after.is_multiplayer:
            notify = NOTIFICATION_QUEUE, notification_key(after.id)
        deadline = _deadline(before, after)
        return await self.streams.append(
            after.id, last, entries, queues=queues, queue_if_exists=notify, deadline=deadline
        )


def no_such_game() -> NotFound:
    return NotFound("game_not_found", "There is no such game, or it isn't yours.")


def _decide(history: GameHistory, request_for: RequestFor) -> _Decision | None:
    """None if there is nothing to do. Raises the refusal of a command that is not allowed."""
    request = request_for(history.game)
    if request is None or _is_repeat(history, request):
        return None
    _require_version(history, request)
    events, after = advance(history.game, request.seat, request.command)
    return _Decision(stamp(history.entries[-1], events, request.id), after)


def _is_repeat(history: GameHistory, request: CommandRequest) -> bool:
    earlier = history.find_command(request.seat, request.id)
    if earlier is None:
        return False
    command, version = earlier
    if command != request.command or not _was_current(history, request.version, version):
        raise Conflict("command_id_reused", "That `id` was used for another command. Pick anew.")
    return True


def _was_current(history: GameHistory, expected: int | None, version: int) -> bool:
    """Somebody's going away or coming back makes no move stale."""
    if expected is None or expected == version:
        return True
    between = history.entries[expected:version] if 0 < expected < version else []
    return bool(between) and all(isinstance(it.event, ABSENCE_EVENTS) for it in between)


def _require_version(history: GameHistory, request: CommandRequest) -> None:
    game, expected = history.game, request.version
    if not _was_current(history, expected, game.version):
        raise Conflict(
            "stale_version",
            f"The game is at version {game.version}, not {expected}. Look again, then move.",
        )


def _deadline(before: Game | None, after: Game) -> Deadline:
    if before and _awaited(before) == _awaited(after):
        return "keep"
    if seconds := timeout_seconds(after):
        return seconds * 1000
    return "none" if before and timeout_seconds(before) else "keep"


def _awaited(game: Game) -> tuple[str, int, bool]:
    return game.status, game.moves, game.turn in game.away
