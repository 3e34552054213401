"""Plays a game again from its secret and its choices, and checks each event against the rules."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from msgspec.structs import asdict

from deste.domain import events as e
from deste.domain.decide import advance, cause, create
from deste.domain.preset_tables import begin
from deste.domain.state import Game
from deste.errors import Illegal, Malformed
from deste.event import Entry, Event
from deste.records.absence import require_missed_turn
from deste.records.errors import Unsound
from deste.records.words import difference, event_in_words

SECRET = re.compile("[0-9a-f]{64}")

Step = tuple[Entry, Game | None, Game]
"""An entry that somebody chose, the game before it, and the game after all that it led to."""


def replay(entries: Iterable[Entry], secret: str | None = None) -> Iterator[Step]:
    """Raises Unsound at the first fault. A record gives its `secret` apart from its events.

    Each step is yielded before its consequences are compared, so that a caller's own objection
    to a choice comes ahead of any to what followed.
    """
    game: Game | None = None
    due: list[Event] = []
    seq = 0
    chosen: list[Entry] = []
    for entry in entries:
        seq += 1
        if entry.seq != seq:
            detail = f"it is numbered {entry.seq}, so an event is missing, added or out of order."
            raise Unsound("gap", detail, seq)
        event = entry.event
        if due:
            if event != due[0]:
                raise _differs(seq, event, due[0])
            del due[0]
            continue
        before = game
        if game is None:
            (_, *due), game = _created(event, secret)
        else:
            due, game = _chosen(seq, game, event)
            require_missed_turn(chosen, entry, game)
        chosen.append(entry)
        yield entry, before, game
    if due:
        detail = f"it is missing. By the rules {event_in_words(due[0])} follows."
        raise Unsound("missing", detail, seq + 1)
    if game is None:
        raise Unsound("missing", "it is missing. A game begins with `game_created`.", 1)


def _created(event: Event, secret: str | None) -> tuple[list[Event], Game]:
    if not isinstance(event, e.GameCreated):
        detail = f"a game begins with `game_created`, not with {event_in_words(event)}."
        raise Unsound("unexpected", detail, 1)
    secret = event.secret if secret is None else secret
    if not SECRET.fullmatch(secret):
        raise Unsound("secret", "The secret is not 64 lower-case hex digits.")
    settings: dict[str, Any] = asdict(event) | {"secret": secret}
    del settings["commitment"]
    try:
        begun = begin(expected := create(**settings))
    except Malformed as error:
        raise Unsound("illegal", error.detail, 1) from error
    if expected.commitment != event.commitment or event.secret not in ("", secret):
        detail = (
            f"The secret is not the one committed to: its SHA-256 is {expected.commitment}, "
            f"and the game began with the commitment {event.commitment[:64]}."
        )
        raise Unsound("secret", detail)
    return begun


def _chosen(seq: int, game: Game, event: Event) -> tuple[list[Event], Game]:
    asked = cause(game, event)
    if asked is None:
        raise Unsound("unexpected", f"nothing in the game leads to {event_in_words(event)}.", seq)
    try:
        events, game = advance(game, *asked)
    except (Illegal, Malformed) as error:
        why = "That seat doesn't hold the card." if error.code == "card_not_in_hand" else error
        raise Unsound(
            "illegal", f"{event_in_words(event)}, against the rules. {why}", seq
        ) from error
    if event != events[0]:
        raise _differs(seq, event, events[0])
    return events[1:], game


def _differs(seq: int, found: Event, due: Event) -> Unsound:
    if type(found) is not type(due):
        detail = f"by the rules {event_in_words(due)} comes here, not {event_in_words(found)}."
        return Unsound("unexpected", detail, seq)
    path, written, expected = difference(found, due)
    detail = (
        f"in `{found.__struct_config__.tag}`, `{path}` is {written}, "
        f"but the secret, the cuts and the rules give {expected}."
    )
    return Unsound("differs", detail, seq)
