"""A game in this process, on the server's own rules and bots, with no Redis."""

import secrets
import time
from collections.abc import Mapping, Sequence
from typing import get_args

from deste import ai
from deste.domain.commands import Command, ComputerMove, Cut, Level, Move, Resign
from deste.domain.decide import advance, create
from deste.domain.events import Bot, Human, Seat
from deste.domain.public import PublicEvent, Result
from deste.domain.redact import redact
from deste.domain.state import evolve
from deste.domain.view import View
from deste.errors import Illegal, Malformed
from deste.event import Entry, Event
from deste.records.record import Record, export
from deste.records.replay import SECRET

_BOTS = {f"bot:{level}": Bot(level) for level in get_args(Level)}


def ask_bot(level: Level, view: View, events: Sequence[PublicEvent], seed: bytes = b"") -> Move:
    """The move that the computer would make in the viewer's seat, which must be on turn."""
    return ai.choose(ai.engine_for(level, warm=True), level, view, events, seed)


class LocalGame:
    """Each of `seats` is a person's name, or `bot:LEVEL`. Bots move by themselves.

    `secret` is 64 hex digits. The same secret gives the same deal.
    """

    def __init__(
        self,
        game: str,
        seats: Sequence[str],
        options: Mapping[str, object] | None = None,
        *,
        secret: str | None = None,
    ) -> None:
        secret = secrets.token_hex(32) if secret is None else secret
        if not SECRET.fullmatch(secret):
            raise Malformed("`secret` must be 64 lower-case hex digits.")
        seated = [_seat(name) for name in seats]
        host = next((number for number, it in enumerate(seated) if isinstance(it, Human)), None)
        if host is None:
            raise Malformed("`seats` must name at least one person.")
        created = create(secrets.token_hex(10), game, seated, options or {}, secret, host=host)
        self._game = evolve(None, created)
        self._entries: list[Entry] = []
        self._log([created])
        for seat in self._game.uncut:
            self._handle(seat, Cut("local"))
        self._let_bots_move()

    @property
    def turn(self) -> int | None:
        """The seat of the person to move, or None once the game is over."""
        return self._game.turn

    @property
    def result(self) -> Result | None:
        return self._game.result

    def view(self, seat: int | None) -> View:
        """What a seat may see, or with None a spectator."""
        return redact(self._game, self._checked(seat))

    def events(self, seat: int | None) -> list[PublicEvent]:
        return [redact(entry, self._checked(seat)) for entry in self._entries]

    def play(self, move: Move) -> None:
        """For the seat on turn. Raises Illegal, and changes nothing, if the rules refuse."""
        if not isinstance(move, Move):
            raise Malformed("`move` must be a move, such as one of a view's `legal`.")
        self._handle(self.turn or 0, move)
        self._let_bots_move()

    def resign(self, seat: int) -> None:
        self._handle(seat, Resign())

    def record(self) -> Record:
        if self.result is None:
            raise Illegal("game_not_over", "A game has no record until it is over.")
        return export(self._game, self._entries)

    def _checked(self, seat: int | None) -> int | None:
        if seat is not None and not 0 <= seat < len(self._game.seats):
            raise Illegal("no_such_seat", f"This table has no seat {seat}.")
        return seat

    def _let_bots_move(self) -> None:
        while (seat := self.turn) is not None and isinstance(bot := self._game.seats[seat], Bot):
            seed = self._game.chance.bot_seed(self._game.moves + 1)
            move = ask_bot(bot.level, self.view(seat), self.events(seat), seed)
            self._handle(seat, ComputerMove(move, ai.engine_for(bot.level, warm=True)))

    def _handle(self, seat: int, command: Command) -> None:
        events, self._game = advance(self._game, seat, command)
        self._log(events)

    def _log(self, events: list[Event]) -> None:
        now, first = time.time_ns() // 1_000_000, len(self._entries) + 1
        self._entries += [Entry(seq, now, event) for seq, event in enumerate(events, first)]


def _seat(name: str) -> Seat:
    if name.startswith("bot:") and name not in _BOTS:
        raise Malformed(f"A bot's seat must be one of: {', '.join(_BOTS)}.")
    return _BOTS.get(name) or Human(name)
