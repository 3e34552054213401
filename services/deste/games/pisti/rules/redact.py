"""What a seat may see of Pişti. Reached only through `deste.domain.redact.redact`."""

from datetime import datetime

from deste.event import Event
from deste.games.pisti.rules import public
from deste.games.pisti.rules.events import DealScored, DealStarted, HandsDealt, PileSwept, PileTaken
from deste.games.pisti.rules.laws import FACE_DOWN, points
from deste.games.pisti.rules.state import Pisti, face_up, shown_first


def redact_table(table: Pisti, viewer: int | None) -> public.PistiTable:
    looked = viewer is not None and viewer == table.first_taker
    unknown = () if looked else table.face_down
    known = [points(set(cards).difference(unknown)) for cards in table.taken]
    return public.PistiTable(
        deal=table.deal,
        pile=face_up(table),
        face_down=FACE_DOWN if table.pile and table.first_taker is None else 0,
        stock=len(table.stock),
        hands=tuple(map(len, table.hands)),
        taken=tuple(map(len, table.taken)),
        points=(known[0] + table.bonuses[0], known[1] + table.bonuses[1]),
        bonuses=table.bonuses,
        last_take=table.last_take,
        face_down_taken=table.face_down if looked else (),
        seen=table.seen,
        totals=table.totals,
        last_score=table.last_score,
    )


def redact_event(event: Event, seq: int, at: datetime, viewer: int | None) -> public.PistiSeen:
    match event:
        case PileTaken(seat, cards, bonus, face_down):
            mine = face_down if face_down and seat == viewer else None
            return public.PileTakenSeen(seq, at, seat, cards, bonus, mine)
        case HandsDealt(hands):
            return public.HandsDealtSeen(seq, at, None if viewer is None else hands[viewer])
        case DealStarted(deal, dealer):
            *buried, top = shown_first(event)
            return public.DealStartedSeen(seq, at, deal, dealer, top, tuple(buried))
        case PileSwept(team, cards):
            return public.PileSweptSeen(seq, at, team, cards)
        case DealScored(teams):
            return public.DealScoredSeen(seq, at, teams)
    raise ValueError(f"Pişti has no {type(event).__name__}")
