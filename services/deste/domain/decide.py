"""Decide: which events follow from a command, given a game's state."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from deste.domain import absence, public_tables, rated
from deste.domain import commands as c
from deste.domain import events as e
from deste.domain.chance import commit
from deste.domain.public import EndReason
from deste.domain.rules import GAMES
from deste.domain.state import Game, fold
from deste.errors import Illegal, Malformed
from deste.event import Event

_CUT = re.compile("[0-9a-zA-Z]{1,64}")


def create(
    id: str,
    game: str,
    seats: Sequence[e.Seat],
    options: Mapping[str, object],
    secret: str,
    *,
    host: int = 0,
    invite: str | None = None,
    clock: int | None = None,
    offline: bool = False,
    **settings: Any,
) -> e.GameCreated:
    """The first event of a game. `settings` are any further fields of that event."""
    rules = GAMES.get(game)
    if rules is None:
        raise Malformed(f"`game` must be one of: {', '.join(GAMES)}.")
    if len(seats) not in rules.seat_counts:
        counts = " or ".join(map(str, rules.seat_counts))
        raise Malformed(f"`seats` must list {counts} seats for {game}, not {len(seats)}.")
    if not 0 <= host < len(seats) or not isinstance(seats[host], e.Human):
        raise Malformed("`host` must be the seat of a person.")
    try:
        chosen = rules.stored_options(options)
    except msgspec.ValidationError as error:
        raise Malformed(f"`options` don't fit {game}: {error}") from error
    created = e.GameCreated(
        id, game, chosen, tuple(seats), host, commit(secret), secret, invite, clock, offline
    )
    return replace(created, **settings)


def decide(game: Game, seat: int, command: c.Command) -> list[Event]:
    """The events of one command by one seat, with all that follows by itself. Raises Illegal."""
    return advance(game, seat, command)[0]


def advance(game: Game, seat: int, command: c.Command) -> tuple[list[Event], Game]:
    """`decide`, together with the state that its events lead to."""
    if game.result:
        raise Illegal("game_over", "This game is over.")
    events = _direct_events(game, seat, command)
    game = fold(events, game)
    while following := automatic_events(game):
        events += following
        game = fold(following, game)
    return events, game


def cause(game: Game, event: Event) -> tuple[int, c.Command] | None:
    """The seat and command that begin with this event, or None if it only follows another."""
    if isinstance(event, e.MoveMade):
        move, engine = event.move, event.engine
        return event.seat, move if engine is None else c.ComputerMove(move, engine)
    match event:
        case e.DeckCut(seat, entropy):
            return seat, c.Cut(entropy)
        case e.HintGiven(seat, move):
            return seat, c.TakeHint(move)
        case e.GameCarried(seat):
            return seat, c.Carry()
        case e.PlayerResigned(seat, idle):
            return seat, c.Resign(idle)
        case e.RatingDecided(counts, ratings, deviations):
            return 0, c.DecideRating(counts, ratings, deviations)
        case e.PlayerAway(seat):
            return seat, c.MarkAway()
        case e.PlayerReturned(seat):
            return seat, c.ComeBack()
        case e.GameClaimed(seat):
            return seat, c.Claim()
        case e.SeatTaken(seat, name, player, bot):
            return seat, c.Sit(player, name, bot)
        case e.SeatLeft(seat, freed):
            return (game.host, c.Unseat(seat)) if freed else (seat, c.Leave())
        case e.BotSeated(seat, level):
            return (
                (seat, c.FillSeats(level)) if game.public else (game.host, c.SeatBot(seat, level))
            )
        case e.GameCalledOff(seat, reason):
            return seat, c.CallOff(reason)
    return None


def _direct_events(game: Game, seat: int, command: c.Command) -> list[Event]:
    if not 0 <= seat < len(game.seats):
        raise Illegal("no_such_seat", f"This table has no seat {seat}.")
    if isinstance(command, c.ComputerMove):
        if game.clock is None and not isinstance(game.seats[seat], e.Bot):
            raise Illegal("no_clock", "The computer moves for a person only on a turn clock.")
        events = _move(game, seat, command.move)
        events[0] = replace(events[0], engine=command.engine)
        return events
    if isinstance(command, c.Move):
        _require_person(game, seat)
        return _move(game, seat, command)
    if at_public_table := public_tables.decide(game, seat, command):
        return at_public_table
    match command:
        case c.FillSeats():
            raise Illegal("seat_not_open", "No public table has an open seat here.")
        case c.Sit(player, name, bot):
            _require_open(game, seat)
            return [e.SeatTaken(seat, name, player, bot)]
        case c.DecideRating():
            return rated.decide_rating(game, command)
    _require_person(game, seat)
    match command:
        case c.TakeHint(move):
            if not game.hints:
                raise Illegal("no_hints", "This game is played without hints.")
            _move(game, seat, move)
            if game.hinted:
                raise Illegal("already_hinted", "You have had a hint for this move.")
            return [e.HintGiven(seat, move)]
        case c.Carry():
            _require_carriable(game)
            return [e.GameCarried(seat)]
        case c.Resign(idle=True):
            rated.require_idle(game, seat)
            return [e.PlayerResigned(seat, idle=True), *_ended_early(game, 1 - seat % 2, "idle")]
        case c.Resign():
            return [e.PlayerResigned(seat), *_ended_early(game, 1 - seat % 2, "resigned")]
        case c.MarkAway():
            return absence.mark_away(game, seat)
        case c.ComeBack():
            return absence.come_back(game, seat)
        case c.Claim():
            absence.require_claimable(game, seat)
            return [e.GameClaimed(seat), *_ended_early(game, seat % 2, "claimed")]
    return _before_the_deal(game, seat, command)


def _ended_early(game: Game, winner: int, reason: EndReason) -> list[Event]:
    scored = GAMES[game.game].decide.abandon(game.table) if game.table else []
    table = fold(scored, game).table
    return [*scored, e.GameEnded(table.totals if table else (0, 0), winner, reason)]


def _before_the_deal(
    game: Game, seat: int, command: c.Cut | c.SeatBot | c.Unseat | c.Leave | c.CallOff
) -> list[Event]:
    if isinstance(command, c.Cut) and seat not in game.uncut:
        raise Illegal("already_cut", "You have already cut the deck.")
    if game.table:
        raise Illegal("already_dealt", "The cards have been dealt. Play on, or resign.")
    match command:
        case c.Cut(entropy):
            if not _CUT.fullmatch(entropy):
                raise Malformed("`entropy` must be 1 to 64 characters of 0-9, a-z and A-Z.")
            return [e.DeckCut(seat, entropy)]
        case c.SeatBot(given, level):
            _require_host(game, seat)
            _require_open(game, given)
            return [e.BotSeated(given, level)]
        case c.Unseat(freed):
            if game.public:
                raise Illegal("not_the_host", "A public table has no host.")
            _require_host(game, seat)
            if freed == seat or freed not in game.people:
                raise Illegal("cannot_unseat", f"No guest sits in seat {freed}.")
            return [e.SeatLeft(freed, freed=True)]
        case c.Leave():
            if seat == game.host or game.status != "waiting":
                raise Illegal("cannot_leave", "You can't leave this table now. Call the game off.")
            return [e.SeatLeft(seat)]
        case c.CallOff(reason):
            if game.status == "waiting":
                _require_host(game, seat)
            return [e.GameCalledOff(seat, reason), e.GameEnded((0, 0), None, "called_off")]


def _move(game: Game, seat: int, move: c.Move) -> list[Event]:
    if game.table is None:
        raise Illegal("not_started", "No cards are dealt until every person has sat down and cut.")
    if seat != game.table.turn:
        raise Illegal("not_your_turn", f"It is the turn of seat {game.table.turn}.")
    if isinstance(move, c.Play) and move.card not in game.table.hands[seat]:
        raise Illegal("card_not_in_hand", f"You don't hold {move.card}.")
    rules = GAMES[game.game]
    if not isinstance(move, (c.Play, c.Skip, rules.moves)):
        raise Malformed(f"{game.game} has no move of the `type` {move.__struct_config__.tag}.")
    return rules.decide.move(game.table, game.options, move, game.chance)


def automatic_events(game: Game) -> list[Event]:
    if game.result:
        return []
    rules = GAMES[game.game].decide
    if game.table is None:
        ready = game.status == "cutting" and not game.uncut
        return rules.start(len(game.seats), game.options, game.chance) if ready else []
    following = rules.proceed(game.table, game.options, game.chance)
    if following is not None:
        return following
    first, second = totals = game.table.totals
    return [e.GameEnded(totals, None if first == second else int(second > first), "played")]


def _require_carriable(game: Game) -> None:
    """The secret shows every card, so nobody else may have a stake in them."""
    if game.is_multiplayer or game.clock is not None:
        detail = "Only a game of one person against the computer, with no clock, can be carried."
        raise Illegal("cannot_carry", detail)
    if game.rated:
        raise Illegal("cannot_carry", "A rated game can't be carried.")
    if game.preset:
        raise Illegal("cannot_carry", "A daily deal or a challenge can't be carried.")
    if game.offline or game.carried:
        raise Illegal("cannot_carry", "This game is on a device already.")
    if game.table is None:
        raise Illegal("not_started", "A game can be carried once the cards are dealt.")


def _require_person(game: Game, seat: int) -> None:
    if not isinstance(game.seats[seat], e.Human):
        raise Illegal("not_a_person", f"No person sits in seat {seat}.")


def _require_host(game: Game, seat: int) -> None:
    if seat != game.host:
        raise Illegal("not_the_host", "Only the player who set up the table can do that.")


def _require_open(game: Game, seat: int) -> None:
    if not 0 <= seat < len(game.seats) or not isinstance(game.seats[seat], e.Open):
        raise Illegal("seat_not_open", f"Seat {seat} is not open.")
