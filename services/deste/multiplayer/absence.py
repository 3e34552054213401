"""The steps of absence that need the log or the deadlines."""

from deste.domain.absence import can_come_back
from deste.domain.commands import Claim, ComeBack, Command, Move
from deste.domain.state import Game
from deste.domain.timeouts import timeout_seconds
from deste.eventlog import deadlines
from deste.eventlog.redis.client import RedisClient
from deste.handler import CommandHandler, CommandRequest


async def after_refusal(handler: CommandHandler, game: Game, seat: int, command: Command) -> None:
    """To try a move is to be back, though the computer has nearly always made it already."""

    def come_back(now: Game) -> CommandRequest | None:
        return CommandRequest(seat, ComeBack()) if can_come_back(now, seat) else None

    if isinstance(command, Move) and can_come_back(game, seat):
        await handler.handle(game.id, come_back)
    elif isinstance(command, Claim):
        await start_counting(handler.streams.store, game)


async def start_counting(store: RedisClient, game: Game) -> None:
    """The first release set no deadline in a game with no clock. Its three days begin now."""
    if game.clock is None and game.status == "playing" and (seconds := timeout_seconds(game)):
        await deadlines.ensure(store, game.id, seconds * 1000)
