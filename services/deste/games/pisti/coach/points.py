"""What a seat can know for and against a Pişti move, the most important first."""

from collections.abc import Iterator

from deste.coach.point import Facts, Point
from deste.domain.cards import DECK, JACK, SUITS, Card
from deste.domain.commands import Move, Play
from deste.domain.view import View
from deste.games.pisti.rules.laws import POINTS, bonus, points, takes
from deste.games.pisti.rules.public import PistiTable

_HALF = len(DECK) // 2


def merits(view: View, move: Move) -> Iterator[Point]:
    table, card = _position(view, move)
    if takes(card, table.pile):
        yield from _of_taking(view, table, card)
    elif len(view.hand) == 1:
        yield Point("last_card", {})
    elif card[0] != JACK:
        yield from _of_laying(view, table, card)
    elif all(held[0] == JACK for held in view.hand):
        yield Point("only_jacks", {})


def faults(view: View, move: Move) -> Iterator[Point]:
    table, card = _position(view, move)
    if len(view.hand) == 1:
        return
    if (missed := _best_bonus(view, table)) and not _bonus(view, table, card):
        yield Point("missed_pisti", {"rank": table.pile[-1][0], "points": missed})
    if card[0] == JACK:
        if not table.pile:
            yield Point("wasted_jack", {})
        elif not _bonus(view, table, card):
            yield Point("spent_jack", _pile(table))
    elif not takes(card, table.pile):
        if not missed and any(takes(held, table.pile) for held in view.hand):
            yield Point("leaves_pile", _pile(table))
        unseen = _unseen(view, table, card[0])
        matches: Facts = {"rank": card[0], "unseen": unseen}
        if unseen and not table.pile:
            yield Point("open_to_pisti", matches, unseen)
        if POINTS[card]:
            yield Point("feeds", {"card": card, "points": POINTS[card]}, POINTS[card])
        if unseen:
            yield Point("matchable", matches, unseen)


def _of_taking(view: View, table: PistiTable, card: Card) -> Iterator[Point]:
    assert view.you is not None
    if earned := _bonus(view, table, card):
        yield Point("pisti", {"rank": card[0], "points": earned})
    haul = len(table.pile) + table.face_down + 1
    if (had := table.taken[view.you % 2]) <= _HALF < had + haul:
        yield Point("majority", {"cards": had + haul})
    shown = points((*table.pile, card))
    taken: Facts = {"cards": haul, "points": shown}
    if card[0] == JACK:
        yield Point("jack_takes", taken)
    else:
        yield Point("match", {"rank": card[0], **taken}, shown)


def _of_laying(view: View, table: PistiTable, card: Card) -> Iterator[Point]:
    rank = card[0]
    held = sum(other[0] == rank for other in view.hand)
    rest = [other for other in view.hand if other[0] not in (rank, JACK)]
    unseen = {other[0]: _unseen(view, table, other[0]) for other in view.hand}
    matches, rivals = unseen[rank], {unseen[other[0]] for other in rest}
    if table.pile and JACK in unseen and not _best_bonus(view, table):
        yield Point("saves_jack", _pile(table)) if table.stock else Point("jack_for_last", {})
    if not matches:
        gone, jacks = len(SUITS) - held, _unseen(view, table, JACK)
        yield Point("unmatchable", {"rank": rank, "gone": gone, "held": held, "jacks": jacks})
    elif held > 1:
        yield Point("twins", {"rank": rank, "held": held, "unseen": matches}, -matches)
    elif rivals and matches <= min(rivals) and matches < max(rivals):
        yield Point("hardest_to_match", {"rank": rank, "unseen": matches})
    if not rest:
        return
    safest = min(rest, key=lambda other: unseen[other[0]])
    if table.pile and unseen[safest[0]] < matches and _risks_pisti_next_turn(view, table):
        yield Point("keeps_safe_card", {"card": safest, "unseen": unseen[safest[0]]})
    richest = max(rest, key=POINTS.__getitem__)
    if POINTS[richest] and not POINTS[card]:
        yield Point("keeps_points", {"card": richest, "points": POINTS[richest]})
    if matches and rivals == {matches}:
        yield Point("all_alike", {})


def _position(view: View, move: Move) -> tuple[PistiTable, Card]:
    assert isinstance(view.table, PistiTable) and isinstance(move, Play)
    return view.table, move.card


def _pile(table: PistiTable) -> Facts:
    return {"cards": len(table.pile) + table.face_down, "points": points(table.pile)}


def _bonus(view: View, table: PistiTable, card: Card) -> int:
    last_card = not table.stock and sum(table.hands) == 1
    if table.face_down or (last_card and not view.options["last_card_pisti"]):
        return 0
    return bonus(card, table.pile)


def _best_bonus(view: View, table: PistiTable) -> int:
    return max(_bonus(view, table, card) for card in view.hand)


def _risks_pisti_next_turn(view: View, table: PistiTable) -> bool:
    """Whether a card laid on this seat's next turn can still be answered with a pişti."""
    assert view.you is not None
    rival = (view.you + 1) % len(table.hands)
    ends_deal = rival == view.dealer and not view.options["last_card_pisti"]
    return bool(table.stock) or table.hands[rival] - ends_deal >= 2


def _unseen(view: View, table: PistiTable, rank: str) -> int:
    known = {*table.seen, *table.face_down_taken, *view.hand}
    return sum(rank + suit not in known for suit in SUITS)
