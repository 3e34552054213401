"""Which games a player may ask to have rated, and each player's present rating."""

from collections.abc import Mapping, Sequence

import msgspec

from deste.domain.events import Open, Seat
from deste.domain.rules import GAMES
from deste.errors import Conflict, Illegal
from deste.eventlog.redis.client import RedisClient
from deste.players.directory import Player
from deste.ratings.ledger import Ledger
from deste.ratings.shapes import Rating


def require_ratable(
    player: Player,
    game: str,
    seats: Sequence[Seat],
    options: Mapping[str, object],
    clock: int | None,
    *,
    hints: bool,
) -> None:
    if player.bot:
        raise Conflict("declared_bot", "A bot has no rating. Leave out `rated`.")
    obstacles = {
        f"{game} has no ratings.": GAMES[game].scale is None,
        "A rated game has no `open` seat. Meet people by quick match.": Open() in seats,
        "A rated game has the default rules. Leave out `options`.": _changes_rules(game, options),
        "A rated game against the computer has no `clock`.": clock is not None,
        "A rated game has no hints. Leave out `hints`.": hints,
    }
    for detail, applies in obstacles.items():
        if applies:
            raise Illegal("cannot_rate", detail)


async def rating_of(store: RedisClient, player: Player, game: str) -> Rating | None:
    """Only the present id counts: a player who was linked into this one brings no rating."""
    last = [] if player.bot else await Ledger(store, player.id, game).latest(1)
    return Rating.of(last[0].skill, last[0].games) if last else None


def _changes_rules(game: str, options: Mapping[str, object]) -> bool:
    """Options that don't fit at all are left for `create`, which names the fault."""
    rules = GAMES[game]
    try:
        return rules.stored_options(options) != rules.stored_options({})
    except msgspec.ValidationError:
        return False
