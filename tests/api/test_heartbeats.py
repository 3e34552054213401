"""Heartbeats slow down only as far as a dead connection would cost nothing."""

import pytest
from msgspec.structs import replace

from deste.api.live.heartbeats import longest_gap
from deste.domain.commands import Resign
from deste.domain.events import Bot, Human, Open
from tests.support.games import SimulatedGame

DEALT = SimulatedGame("pisti", 2).cut().game
UNCUT = SimulatedGame("pisti", 2).game
WAITING = replace(UNCUT, seats=(Human("Ada", "p0"), Open()))


def against_the_computer(seat):
    seats = list(DEALT.seats)
    seats[seat] = Bot("easy")
    return replace(DEALT, seats=tuple(seats))


def resigned():
    (table := SimulatedGame("pisti", 2, clock=30).cut()).do(0, Resign())
    return table.game


@pytest.mark.parametrize(
    ("game", "gap"),
    [
        (DEALT, 25),
        (replace(DEALT, clock=5), 1),
        (replace(DEALT, clock=30), 1),
        (replace(DEALT, clock=120), 4),
        (replace(DEALT, clock=86_400), 25),
        (replace(UNCUT, clock=30), 1),
        (replace(WAITING, clock=30), 25),
        (replace(WAITING, clock=30, public=True), 1),
        (against_the_computer(DEALT.turn), 1),
        (against_the_computer(1 - DEALT.turn), 25),
        (resigned(), 25),
    ],
)
def test_the_longest_gap_follows_what_is_at_stake(game, gap):
    assert (longest_gap(game, 0, 25), longest_gap(game, None, 25)) == (gap, 25)
