"""Decides, as a rated game is dealt, whether it counts and what each seat is rated.

Both depend on other games, so both go into this game's log. A rebuild then reads them there.
"""

import asyncio

from deste.domain.commands import DecideRating
from deste.domain.events import Bot, Human, Seat
from deste.domain.rules import GAMES
from deste.domain.scale import Scale
from deste.domain.state import Game
from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient, Script
from deste.ratings.ledger import Ledger
from deste.ratings.model import Skill

DAY = 24 * 3600 * 1000
MEETING_LASTS = 2 * DAY

_CLAIM = Script("""
redis.call('SET', KEYS[1], ARGV[1], 'NX', 'PX', ARGV[2])
return redis.call('GET', KEYS[1]) == ARGV[1]
""")


async def decision(store: RedisClient, game: Game, created_at: int) -> DecideRating:
    scale = GAMES[game.game].scale
    declared = any(isinstance(seat, Human) and seat.bot for seat in game.seats)
    if scale is None or declared or not await claim_meeting(store, game, created_at):
        return DecideRating(counts=False)
    skills = await asyncio.gather(*(_skill(store, game.game, scale, it) for it in game.seats))
    ratings, deviations = (tuple(map(round, part)) for part in zip(*skills, strict=True))
    return DecideRating(True, ratings, deviations)


async def claim_meeting(store: RedisClient, game: Game, created_at: int) -> bool:
    """Whether this is these people's first game of its day, in UTC. Asking twice is harmless."""
    people = sorted(game.people.values())
    if len(people) < 2:
        return True
    key = keys.of("met", keys.new_id("met", str(created_at // DAY), *people))
    return bool(await store.run(_CLAIM, [key], game.id, MEETING_LASTS))


async def _skill(store: RedisClient, game: str, scale: Scale, seat: Seat) -> Skill:
    if isinstance(seat, Bot):
        return Skill(scale.levels[seat.level], 0)
    assert isinstance(seat, Human)
    return await Ledger(store, seat.player, game).skill()
