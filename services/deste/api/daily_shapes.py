"""The answers of the routes for the daily deal."""

import datetime
from typing import Annotated

from msgspec import Meta, Struct

from deste.records.record import Record

Date = Annotated[datetime.date, Meta(description="The day, in the server's time zone.")]
Commitment = Annotated[str, Meta(description="The SHA-256 of that day's secret, in hex.")]
ParMargin = Annotated[
    int | None,
    Meta(description="The expert's margin in your seat. Null while it is being worked out."),
]


class DailyResult(Struct):
    """How your try went."""

    margin: Annotated[int, Meta(description="Your team's points less the other team's.")]
    par: ParMargin
    rank: Annotated[
        int | None,
        Meta(description="From 1, shared by equal margins. Last if resigned, and null for a bot."),
    ]


class MarginCount(Struct):
    """One bar of a day's chart."""

    margin: Annotated[int, Meta(description="A margin with which somebody finished.")]
    players: Annotated[int, Meta(description="How many did.")]


class DailyField(Struct):
    """Everybody's results on one deal, with no names."""

    margins: Annotated[list[MarginCount], Meta(description="Of games played out, lowest first.")]
    resigned: Annotated[int, Meta(description="How many players resigned.")]


class DailyTry(Struct):
    """Your game on one day's deal."""

    date: Date
    id: Annotated[str, Meta(description="The game's id.")]
    margin: Annotated[int | None, Meta(description="Null until the game is over.")]
    par: ParMargin
    resigned: Annotated[bool, Meta(description="Whether you resigned it.")]


class NextDeal(Struct):
    """Tomorrow's deal, which is already fixed."""

    date: Date
    commitment: Commitment
    starts_at: Annotated[datetime.datetime, Meta(description="When today ends.")]


class Daily(Struct):
    """One day's deal of one game."""

    date: Date
    commitment: Commitment
    players: Annotated[int, Meta(description="How many people have finished it.")]
    you: Annotated[DailyResult | None, Meta(description="Null until you finish.")]
    field: Annotated[DailyField | None, Meta(description="Null until you finish.")]
    own: Annotated[DailyTry | None, Meta(description="Your game, once you have begun it.")]
    today: Annotated[datetime.date, Meta(description="The day that is being played now.")]
    next: Annotated[NextDeal, Meta(description="The deal after today's.")]


class DailyTries(Struct):
    """The days that you have played."""

    days: Annotated[list[DailyTry], Meta(description="Newest first.")]


class Par(Struct):
    """What a finished game on a day's deal is measured against."""

    par: ParMargin
    record: Annotated[
        Record | None, Meta(description="The expert's game, unsigned. Null while `par` is.")
    ]
    field: Annotated[DailyField, Meta(description="The results of that day's ranked tries.")]
