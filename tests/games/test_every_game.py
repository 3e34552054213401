"""What holds for every game and option."""

import random
import re
from collections import Counter

import msgspec
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from deste.domain.cards import DECK
from deste.domain.commands import Play, Skip
from deste.domain.decide import decide
from deste.domain.events import CardPlayed, TurnSkipped
from deste.domain.redact import redact
from deste.domain.state import fold
from deste.errors import Illegal
from deste.games.piles.rules.events import CastleBuilt
from deste.games.pisti.rules.events import DealStarted, HandsDealt, PileTaken
from deste.history import GAME_CODEC
from tests.support.games import VARIANTS, random_game

every_variant = pytest.mark.parametrize("variant", VARIANTS, ids=str)
seeds = st.integers(0, 2**32)
CARD = re.compile(r'"([A2-9TJQK][CDHS])"')


def all_cards(table):
    held = [card for hand in table.hands for card in hand]
    if hasattr(table, "castle"):
        return held + [c for pile in table.castle for c in pile] + [c for _, c in table.forfeits]
    return [*held, *table.stock, *table.pile, *table.taken[0], *table.taken[1]]


def renamed(value, names):
    """Any of our structs, with some cards in place of others."""
    if isinstance(value, msgspec.Struct):
        return type(value)(*(renamed(it, names) for it in msgspec.structs.astuple(value)))
    if isinstance(value, tuple):
        return tuple(renamed(it, names) for it in value)
    return names.get(value, value) if isinstance(value, str) else value


def known_in_this_deal(table, viewer):
    """Where the deal starts, and the cards that the rules let a viewer see. Uses no `see`."""
    start, known = 0, set()
    for at, entry in enumerate(table.entries):
        match entry.event:
            case DealStarted(deck=deck, buried=buried):
                start, known = at, set(deck[3 - buried : 4])
            case CastleBuilt(castle=castle, hands=hands):
                start, known = at, {*castle, *(() if viewer is None else hands[viewer])}
            case HandsDealt(hands) if viewer is not None:
                known.update(hands[viewer])
            case CardPlayed(card=card):
                known.add(card)
            case PileTaken(seat=seat, face_down=face_down) if seat == viewer:
                known.update(face_down)
    return start, known


@every_variant
@settings(max_examples=4)
@given(seeds)
def test_all_52_cards_are_always_somewhere(variant, seed):
    table, rng = random_game(seed, *variant, moves=0), random.Random(seed)

    while table.game.result is None:
        assert Counter(all_cards(table.play_randomly(rng, 1).game.table)) == Counter(DECK)


@every_variant
@settings(max_examples=4)
@given(seeds, st.integers(0, 60))
def test_a_listed_move_is_accepted_and_any_other_refused(variant, seed, moves):
    game = random_game(seed, *variant, moves=moves).game
    tries = [Skip(), *(Play(card, pile) for card in DECK for pile in (None, -1, *range(13)))]

    for seat in range(len(game.seats)):
        accepted = set()
        for move in tries:
            try:
                decide(game, seat, move)
                accepted.add(move)
            except Illegal:
                pass
        assert accepted == set(redact(game, seat).legal)
        assert bool(accepted) == (seat == game.turn)


@every_variant
@settings(max_examples=12)
@given(seeds, st.integers(0, 110), st.sampled_from([0, 1, 2, 3, None]))
def test_changing_only_what_a_seat_cannot_see_changes_nothing_that_it_sees(
    variant, seed, moves, viewer
):
    name, seats, options = variant
    longest = 110 if options.get("target") else 48 if name == "pisti" else 40
    table = random_game(seed, *variant, moves=moves % longest)
    assume(not table.game.result)
    viewer = viewer and viewer % seats
    start, known = known_in_this_deal(table, viewer)
    hidden = [card for card in DECK if card not in known]
    names = dict(zip(hidden, hidden[1:] + hidden[:1], strict=True))
    created = replace(table.entries[0].event, secret="cd" * 32)
    other = [replace(table.entries[0], event=created), *table.entries[1:start]]
    other += [renamed(entry, names) for entry in table.entries[start:]]

    assert other[start] != table.entries[start] or len(hidden) < 2
    assert redact(fold(entry.event for entry in other), viewer) == table.view(viewer)
    assert [redact(entry, viewer) for entry in other] == table.events(viewer)
    sent = msgspec.json.encode([table.view(viewer), table.events(viewer)[start:]]).decode()
    assert set(CARD.findall(sent)) <= known


@every_variant
def test_the_log_alone_gives_the_state_again(variant):
    table = random_game(7, *variant)

    stored = [GAME_CODEC.encode(entry.event) for entry in table.entries]

    assert fold(map(GAME_CODEC.decode, stored)) == table.game


def test_events_are_stored_in_the_first_format():
    assert GAME_CODEC.encode(CardPlayed(0, "7H")) == '["p",0,"7H"]'
    assert GAME_CODEC.decode('["turn_skipped",3,"AS","x-1"]') == TurnSkipped(3, "AS", "x-1")
