"""The one command handler: load, decide, append. People and bots both come through here."""

from collections import OrderedDict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from deste.errors import Conflict, Damaged, DesteError, NotFound, StoreAway
from deste.log.store import Store
from deste.log.streams import Append, Deadline, stamp
from deste.rules.commands import Command
from deste.rules.decide import advance
from deste.rules.events import Bot, Entry, Human
from deste.rules.game import Game
from deste.story import Story, game_streams, is_milestone

INVITE_SECONDS = 7 * 24 * 3600
CUT_SECONDS = 24 * 3600
LEAST_CUT_SECONDS = 120

_REMEMBERED = 5000
_ATTEMPTS = 20


class Order(NamedTuple):
    """A seat's command. `id` makes it safe to repeat; `version` is the one that it must meet."""

    seat: int
    command: Command
    id: str = ""
    version: int | None = None


def no_such_game() -> NotFound:
    return NotFound("game_not_found", "There is no such game, or it isn't yours.")


def bot_to_move(game: Game) -> bool:
    return game.turn is not None and isinstance(game.seats[game.turn], Bot)


def patience(game: Game) -> int | None:
    """How many seconds the table waits for people at this point, or None for ever."""
    match game.status:
        case "waiting":
            return INVITE_SECONDS
        case "cutting" if sum(isinstance(seat, Human) for seat in game.seats) > 1:
            return max(game.clock or CUT_SECONDS, LEAST_CUT_SECONDS)
        case "playing" if not bot_to_move(game):
            return game.clock
    return None


class Games:
    """Remembers the games in play, so that a move takes one trip to Redis however long the match.

    Memory is never trusted: an append checks it, and anything else reads the stream's end first.
    """

    def __init__(self, store: Store) -> None:
        self.streams = game_streams(store)
        self._stories: OrderedDict[str, Story] = OrderedDict()

    def remembers(self, id: str) -> bool:
        return id in self._stories

    async def load(self, id: str) -> Story:
        """The game as it now stands in the log."""
        if story := self._stories.get(id):
            last = story.entries[-1]
            try:
                tail = await self.streams.read(id, after=last.seq - 1)
                if tail and tail[0] == last:
                    story.extend(tail)
                    return self._remember(story)
            except Damaged:
                pass
            self._stories.pop(id, None)
        entries = await self.streams.read(id)
        if not entries:
            raise no_such_game()
        return self._remember(Story(id, entries))

    async def begin(self, id: str, entries: list[Entry]) -> tuple[Story, bool]:
        """Starts a stream, unless it exists. Gives its story, and whether it is new."""
        story = Story(id, entries)
        if await self._append(None, None, entries, story.game):
            return self._remember(story), True
        return await self.load(id), False

    async def handle(self, id: str, order_for: Callable[[Game], Order | None]) -> Story:
        """Carries out the order that `order_for` gives, and returns once its events are on disk.

        `order_for` is asked again whenever the game turns out to have moved on.
        """
        story = self._stories.get(id)
        for _ in range(_ATTEMPTS):
            unchecked = story is not None
            story = story or await self.load(id)
            before, last = story.game, story.entries[-1]
            try:
                order = order_for(before)
                if order is None or _is_repeat(story, order):
                    if not unchecked:
                        return story
                else:
                    _require_version(before, order)
                    events, after = advance(before, order.seat, order.command)
                    entries = stamp(last, events, order.id)
                    if await self._append(before, last, entries, after):
                        story.extend(entries, after if story.game is before else None)
                        return self._remember(story)
                    if not unchecked:
                        # The stream's end was as remembered, so the fault may lie further back.
                        self._stories.pop(id, None)
            except DesteError as refusal:
                if not unchecked or isinstance(refusal, StoreAway):
                    raise
            story = None
        raise StoreAway(f"Game {id} changed under {_ATTEMPTS} attempts to append")

    def hear(self, append: Append) -> Sequence[Entry] | None:
        """Keeps up with any process's append. Gives its entries if the game is remembered."""
        story = self._stories.get(append.id)
        if story is None or story.game.version < append.version:
            return None
        if append.version and story.entries[append.version - 1].at != append.last_at:
            del self._stories[append.id]
            return None
        end = append.version + len(append.rows)
        if story.game.version < end:
            story.extend(self.streams.entries_of(append))
            self._remember(story)
        entries = story.entries[append.version : end]
        return entries if entries[-1].at == append.rows[-1][1] else None

    async def _append(
        self, before: Game | None, last: Entry | None, entries: list[Entry], after: Game
    ) -> bool:
        for_bot = bot_to_move(after)
        return await self.streams.append(
            after.id,
            last,
            entries,
            milestone=any(map(is_milestone, entries)),
            bot_to_move=for_bot,
            ring=not for_bot and after.has_company,
            deadline=_deadline(before, after),
        )

    def _remember(self, story: Story) -> Story:
        id = story.game.id
        if story.game.result:
            self._stories.pop(id, None)
            return story
        self._stories[id] = story
        self._stories.move_to_end(id)
        if len(self._stories) > _REMEMBERED:
            self._stories.popitem(last=False)
        return story


def _is_repeat(story: Story, order: Order) -> bool:
    recalled = story.recall(order.seat, order.id)
    if recalled is None:
        return False
    if recalled[0] != order.command or order.version not in (None, recalled[1]):
        raise Conflict("command_id_reused", "That `id` was used for another command. Pick anew.")
    return True


def _require_version(game: Game, order: Order) -> None:
    if order.version not in (None, game.version):
        raise Conflict(
            "stale_version",
            f"The game is at version {game.version}, not {order.version}. Look again, then move.",
        )


def _deadline(before: Game | None, after: Game) -> Deadline:
    if before and (before.status, before.moves) == (after.status, after.moves):
        return "keep"
    if seconds := patience(after):
        return seconds * 1000
    return "none" if before and patience(before) else "keep"
