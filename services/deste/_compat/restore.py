"""The released way to restore one game."""

from typing import IO

from deste.eventlog.redis.client import RedisClient
from deste.ops.backup.repair import repair_game
from deste.ops.rebuild import Rebuilt


async def restore_game(
    store: RedisClient, source: IO[bytes], id: str
) -> tuple[Rebuilt, str | None]:
    done = await repair_game(store, source, id)
    return done.rebuilt or Rebuilt(), done.kept
