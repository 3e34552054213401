"""What a seat can know for and against a Piles move, the most important first."""

from collections.abc import Iterator

from deste.coach.point import Facts, Point
from deste.domain.cards import DECK, Card, colour, other, put, without
from deste.domain.commands import Move, Play
from deste.domain.view import View
from deste.games.piles.rules.laws import NEIGHBOURS, POINTS, RANK, SEATS, may_cover, points, value
from deste.games.piles.rules.public import PilesTable


class _Laid:
    """The castle just after a card is played on it."""

    def __init__(self, view: View, table: PilesTable, card: Card, pile: int) -> None:
        assert view.you is not None
        self.ours = table.colours[view.you % 2] if table.colours else colour(card)
        self.card, self.top = card, table.castle[pile][-1]
        self.is_ours, self.was_ours = colour(card) == self.ours, colour(self.top) == self.ours
        self.stake = sum(POINTS[lying] for lying in table.castle[pile])
        tops = put(tuple(cards[-1] for cards in table.castle), pile, card)
        self.values: Facts = {"before": table.values[pile], "after": value(card, pile, tops)}
        self.rise = RANK[card] - RANK[self.top]
        self.friends = sum(colour(tops[near]) == self.ours for near in NEIGHBOURS[pile])
        self.kept = without(view.hand, card)

        def could_take(taker: Card) -> bool:
            return colour(taker) != colour(card) and may_cover(
                taker, pile, tops, view.options["cover"]
            )

        known = {*view.hand, *table.forfeits}.union(*table.castle)
        self.threats = sum(could_take(unseen) for unseen in DECK if unseen not in known)
        self.takers = sorted(filter(could_take, self.kept), key=RANK.__getitem__)
        self.answered = _rivals_play_again(view, table)
        partner_plays = table.hands[(view.you + 2) % SEATS] > 0
        self.we_play_again = bool(self.kept) or partner_plays
        self.we_could_take = bool(self.takers) or (partner_plays and self.threats > 0)


def merits(view: View, move: Move) -> Iterator[Point]:
    table = PilesTable.of(view.table)
    if not isinstance(move, Play) or move.pile is None:
        yield from _of_skipping(view, table)
        return
    laid = _Laid(view, table, move.card, move.pile)
    if table.colours is None and laid.kept:
        held = sum(colour(card) == laid.ours for card in view.hand)
        yield Point("claims", {"colour": laid.ours, "held": held, "hand": len(view.hand)})
    yield from _of_our_colour(laid) if laid.is_ours else _of_their_colour(laid)


def faults(view: View, move: Move) -> Iterator[Point]:
    table = PilesTable.of(view.table)
    if not isinstance(move, Play) or move.pile is None:
        if table.colours and view.you is not None:
            ours = table.colours[view.you % 2]
            if blanks := sum(colour(card) == ours for card in view.hand):
                yield Point("poor_skip", {"colour": ours, "held": blanks, "hand": len(view.hand)})
        return
    laid = _Laid(view, table, move.card, move.pile)
    if not laid.is_ours:
        if laid.was_ours:
            yield Point("gives_pile", {"top": laid.top, "swing": laid.stake}, laid.stake)
        worth = POINTS[laid.card]
        code = "spends_points" if laid.we_play_again else "wastes_points"
        yield Point(code, {"card": laid.card, "points": worth}, worth)
        return
    if laid.was_ours and laid.rise < 0 and laid.answered:
        yield Point("weakens", {"top": laid.top} | laid.values, -laid.rise)
    if laid.threats and laid.answered:
        exposed: Facts = {"colour": other(laid.ours), "threats": laid.threats}
        yield Point("exposed", exposed, laid.threats)


def _of_our_colour(laid: _Laid) -> Iterator[Point]:
    taken: Facts = {"top": laid.top, "swing": laid.stake}
    threats: Facts = {"colour": other(laid.ours), "threats": laid.threats}
    if not laid.was_ours and not laid.answered:
        yield Point("last_word", taken, laid.stake)
    elif not laid.was_ours:
        yield Point("captures", taken | threats, laid.stake)
        # Said only beside another capture, since `captures` comes first.
        yield Point("holds", threats, -laid.threats)
        if laid.friends:
            yield Point("supports", {"piles": laid.friends}, laid.friends)
    elif laid.rise > 0 and laid.answered:
        yield Point("guards", {"top": laid.top} | laid.values | threats, laid.stake)
    ours = [card for card in laid.kept if colour(card) == laid.ours]
    if ours and RANK[highest := max(ours, key=RANK.__getitem__)] > RANK[laid.card]:
        yield Point("keeps_high_card", {"card": highest}, RANK[highest])
    if len(ours) < len(laid.kept):
        yield Point("sheds", {"colour": laid.ours})


def _of_their_colour(laid: _Laid) -> Iterator[Point]:
    worth = POINTS[laid.card]
    if laid.takers:
        yield Point("plants", laid.values | {"points": worth, "card": laid.takers[0]}, worth)
    if not laid.was_ours and laid.rise < 0 and laid.we_could_take:
        yield Point("lowers", {"top": laid.top} | laid.values, laid.stake)


def _of_skipping(view: View, table: PilesTable) -> Iterator[Point]:
    assert view.you is not None
    if table.colours is None:
        if sum(table.hands) > 1:
            yield Point("skip_unclaimed", {})
        return
    ours = table.colours[view.you % 2]
    if held := sum(colour(card) != ours for card in view.hand):
        worth = points(view.hand, ours)
        facts: Facts = {"colour": other(ours), "held": held, "hand": len(view.hand)}
        yield Point("skip_scores", facts | {"points": worth})
    if not any(
        colour(move.card) == ours != colour(table.castle[move.pile][-1])
        for move in view.legal
        if isinstance(move, Play) and move.pile is not None
    ):
        yield Point("nothing_to_take", {})
    if held < len(view.hand) and _rivals_play_again(view, table):
        yield Point("skip_waits", {"colour": ours})


def _rivals_play_again(view: View, table: PilesTable) -> bool:
    assert view.you is not None
    return any(table.hands[1 - view.you % 2 :: 2])
