"""Each day's ranking, each player's days, and who took each challenge. None holds a name."""

import math
from collections import Counter
from collections.abc import Sequence

from deste.domain.events import Human
from deste.domain.state import Game
from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient
from deste.projections.change import Change
from deste.projections.snapshots import Snapshot
from deste.projections.sorted_sets import SortedSetProjection

RESIGNED = -math.inf


class PresetGames(SortedSetProjection):
    """`ranking` is by deal, `days` by player, and `takers` by the game that gave a challenge."""

    key_kinds = ("ranking", "days", "takers")

    async def apply(self, store: RedisClient, change: Change) -> None:
        if change.seats_or_result_changed:
            for key, (member, score) in _entries(change.after).items():
                await store.call("ZADD", key, repr(score), member)

    async def check(self, store: RedisClient, snapshot: Snapshot) -> list[str]:
        faults = []
        for key, (member, score) in _entries(snapshot).items():
            stored = await store.call("ZSCORE", key, member)
            if stored is None or float(stored) != score:
                faults.append(f"It is missing from {key}, or has the wrong score there.")
        return faults

    def belongs(self, key: str, member: str, snapshot: Snapshot) -> bool:
        entry = _entries(snapshot).get(key)
        return entry is not None and entry[0] == member

    def game_id(self, member: str) -> str:
        return member[-keys.ID_LENGTH :]


def deal_id(game: str, day: str) -> str:
    """Begins with an id, which gives the deal's keys a partition."""
    return f"{keys.new_id('daily', game, day)}:{game}:{day}"


def margin(game: Game) -> int | None:
    """The points by which the game's only person won or lost, once it is over."""
    if game.result is None:
        return None
    team = game.host % 2
    return game.result.scores[team] - game.result.scores[1 - team]


def score(game: Game) -> float | None:
    """What a game is ranked by. Only a finished try is, and not a declared bot's."""
    player, is_try = game.seats[game.host], game.preset and game.preset.kind == "daily"
    if game.result is None or not is_try or (isinstance(player, Human) and player.bot):
        return None
    return margin(game) if game.result.reason == "played" else RESIGNED


async def count(store: RedisClient, game: str, day: str) -> int:
    size: int = await store.call("ZCARD", _ranking(game, day))
    return size


async def scores(store: RedisClient, game: str, day: str) -> Counter[float]:
    """How many players have each score. It takes one step for each score, not for each player."""
    key, found, above = _ranking(game, day), Counter[float](), b"-inf"
    while lowest := await store.call(
        "ZRANGE", key, above, "+inf", "BYSCORE", "LIMIT", 0, 1, "WITHSCORES"
    ):
        found[float(lowest[1])] = await store.call("ZCOUNT", key, lowest[1], lowest[1])
        above = b"(" + lowest[1]
    return found


async def is_ranked(store: RedisClient, game: Game, day: str) -> bool:
    return await store.call("ZSCORE", _ranking(game.game, day), game.id) is not None


async def days(
    store: RedisClient, players: Sequence[str], game: str, until: str, most: int
) -> list[tuple[str, str]]:
    """Days and their games' ids, newest first. On each day, the first of `players` with a game."""
    found: dict[str, str] = {}
    for player in players:
        key = _days(player, game)
        for member in await store.call("ZREVRANGEBYLEX", key, f"({until};", "-", "LIMIT", 0, most):
            day, _, id = member.decode().partition(":")
            found.setdefault(day, id)
    return sorted(found.items(), reverse=True)[:most]


async def takers(store: RedisClient, source: str, most: int) -> list[str]:
    """The ids of the games that took up a game's challenge, newest first."""
    found = await store.call("ZREVRANGE", keys.of("takers", source), 0, most - 1)
    return [id.decode() for id in found]


def _entries(snapshot: Snapshot) -> dict[str, tuple[str, float]]:
    """The member and score that a game has under each key."""
    game, entries = snapshot.game, dict[str, tuple[str, float]]()
    if game.preset and game.preset.source:
        entries[keys.of("takers", game.preset.source)] = game.id, snapshot.created_at
    if game.preset and game.preset.kind == "daily" and (day := game.preset.date):
        entries[_days(game.people[game.host], game.game)] = f"{day}:{game.id}", 0
        if (ranked := score(game)) is not None:
            entries[_ranking(game.game, day)] = game.id, ranked
    return entries


def _ranking(game: str, day: str) -> str:
    return keys.of("ranking", deal_id(game, day))


def _days(player: str, game: str) -> str:
    return keys.of("days", f"{player}:{game}")
