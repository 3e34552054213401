"""The tables at which a preset deal is played."""

import re

from deste.domain.decide import automatic_events
from deste.domain.events import Bot, GameCreated, Human, Seat
from deste.domain.preset import Preset
from deste.domain.rules import GAMES
from deste.domain.state import Game, fold
from deste.errors import Malformed
from deste.event import Event

_DATE = re.compile("[0-9]{4}-[0-9]{2}-[0-9]{2}")
_CUT = re.compile("[0-9a-zA-Z]{1,64}")


def daily_seats(game: str, player: Human) -> tuple[Seat, ...]:
    return (player, *[Bot("expert")] * (min(GAMES[game].seat_counts) - 1))


def begin(created: GameCreated) -> tuple[list[Event], Game]:
    """A game's first events, and their state. Only a preset deal follows at once."""
    if created.preset:
        _require_fit(created, created.preset)
    events: list[Event] = [created]
    game = fold(events)
    while following := automatic_events(game):
        events += following
        game = fold(following, game)
    return events, game


def _require_fit(created: GameCreated, preset: Preset) -> None:
    """A day's commitment fixes the cards only if everyone has the same seat, rules and cut."""
    bots = sum(isinstance(seat, Bot) for seat in created.seats)
    if bots != len(created.seats) - 1 or created.offline or created.rated or created.clock:
        raise Malformed("A `preset` deal is for one person, online, unrated and with no clock.")
    if preset.date is not None and not _DATE.fullmatch(preset.date):
        raise Malformed("The `date` of a `preset` must be YYYY-MM-DD.")
    if preset.kind == "challenge":
        if not preset.source or not (preset.cut is None or _CUT.fullmatch(preset.cut)):
            raise Malformed("A challenge names its `source`, and any `cut` that it had.")
        return
    first = created.seats[0]
    if (
        preset != Preset(preset.kind, preset.date or "")
        or not isinstance(first, Human)
        or created.seats != daily_seats(created.game, first)
        or created.options != GAMES[created.game].stored_options({})
        or (created.hints and preset.kind == "daily")
    ):
        raise Malformed(
            "A daily deal has a `date` and no cut, and is played from seat 0 against the expert, "
            "by the default rules and with no hints."
        )
