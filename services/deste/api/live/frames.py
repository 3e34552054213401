"""What the server sends on a socket."""

from typing import Annotated, Any

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from deste.api.live.catch_up import Message
from deste.api.problems import Problem
from deste.domain import unions
from deste.eventlog.pubsub import Signal
from deste.multiplayer.rematch import Rematch

_encode = msgspec.json.Encoder().encode


class HeartbeatSignal(Struct):
    """Shows that the connection is alive."""

    version: Annotated[int, Meta(description="The `seq` of the game's last event.")]
    next: Annotated[
        int | UnsetType, Meta(description="With `?idle=`, the seconds until the next heartbeat.")
    ] = UNSET


class ClockSignal(Struct):
    """The running turn clock."""

    version: Annotated[int, Meta(description="The version of the game that it holds for.")]
    left_ms: Annotated[int, Meta(description="The milliseconds left of this turn.")]


class PresenceSignal(Struct):
    """Who is connected to the table."""

    seats: Annotated[list[int], Meta(description="The seats whose people are connected.")]
    watching: Annotated[int, Meta(description="The number of spectators.")]


class ReactionSignal(Struct):
    """A reaction that somebody has just sent."""

    seat: Annotated[int, Meta(description="Who sent it.")]
    reaction: Annotated[str, Meta(description="As posted to `/reactions`.")]


class ServerFrame(Struct):
    """One JSON text frame, with any of these keys. Read `events` first, and ignore unknown keys."""

    events: Annotated[
        list[unions.PublicEvent] | UnsetType,
        Meta(description="What you may see, in order. One command's events are never split."),
    ] = UNSET
    answer: Annotated[
        str | UnsetType,
        Meta(description="A command's `id`, once it is on disk or refused. Its events come first."),
    ] = UNSET
    problem: Annotated[
        Problem | UnsetType, Meta(description="Why the command in `answer` was refused.")
    ] = UNSET
    retry_after: Annotated[
        int | UnsetType,
        Meta(description="With a passing `problem`: the seconds to wait before sending again."),
    ] = UNSET
    heartbeat: Annotated[
        HeartbeatSignal | UnsetType, Meta(description="Every 15 s, or as `?beat=` asks.")
    ] = UNSET
    clock: Annotated[
        ClockSignal | UnsetType, Meta(description="After the catch-up, if a clock is running.")
    ] = UNSET
    presence: Annotated[
        PresenceSignal | UnsetType,
        Meta(description="With `?company=true`: on connecting, and at each change."),
    ] = UNSET
    reaction: Annotated[
        ReactionSignal | UnsetType, Meta(description="With `?company=true`, as it is sent.")
    ] = UNSET
    rematch: Annotated[
        Rematch | UnsetType, Meta(description="With `?company=true`, once somebody has asked.")
    ] = UNSET


def encode_frames(batch: list[Message], answer: dict[str, Any]) -> list[str]:
    """As few `ServerFrame`s as hold it all: a signal's name is its key, which can't come twice."""
    frames: list[dict[str, Any]] = [{}]
    for message in batch:
        if not isinstance(message, Signal):
            frames[0].setdefault("events", []).append(message)
        elif message.name in frames[-1]:
            frames.append({message.name: message.data})
        else:
            frames[-1][message.name] = message.data
    frames[0] |= answer
    return [_encode(frame).decode() for frame in frames if frame]
