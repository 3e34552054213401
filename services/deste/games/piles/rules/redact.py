"""What a seat may see of Piles. Reached only through `deste.domain.redact.redact`."""

from datetime import datetime

from deste.event import Event
from deste.games.piles.rules import public
from deste.games.piles.rules.events import CastleBuilt, CastleScored
from deste.games.piles.rules.laws import SEATS, castle_points, points, value
from deste.games.piles.rules.state import Piles


def redact_table(table: Piles, viewer: int | None) -> public.PilesTable:
    tops = table.tops
    skippers = [seat for seat, _ in table.forfeits]
    forfeits = tuple(card for seat, card in table.forfeits if seat == viewer)
    known = [0, 0]
    if table.colours:
        known = [castle_points(table.castle, team) for team in table.colours]
        if viewer is not None:
            known[viewer % 2] += points(forfeits, table.colours[viewer % 2])
    return public.PilesTable(
        castle=table.castle,
        values=tuple(value(top, pile, tops) for pile, top in enumerate(tops)),
        colours=table.colours,
        hands=tuple(map(len, table.hands)),
        skips=tuple(map(skippers.count, range(SEATS))),
        forfeits=forfeits,
        points=tuple(known),
        score=table.score,
    )


def redact_event(event: Event, seq: int, at: datetime, viewer: int | None) -> public.PilesSeen:
    match event:
        case CastleBuilt(dealer, castle, hands):
            hand = None if viewer is None else hands[viewer]
            return public.CastleBuiltSeen(seq, at, dealer, castle, hand)
        case CastleScored(teams):
            return public.CastleScoredSeen(seq, at, teams)
    raise ValueError(f"Piles has no {type(event).__name__}")
