"""A player's events, and the profile that they add up to."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from deste.event import Entry, Event

MAX_SUBSCRIPTIONS = 10
"""Beyond this, the oldest is dropped."""


class PlayerCreated(Event, frozen=True, tag="player_created"):
    name: str
    token_hash: str


class PlayerRenamed(Event, frozen=True, tag="player_renamed"):
    name: str


class DeviceAdded(Event, frozen=True, tag="device_added"):
    token_hash: str


class RecoveryKeySet(Event, frozen=True, tag="recovery_key_set"):
    key_hash: str


class PlayersAbsorbed(Event, frozen=True, tag="players_absorbed"):
    """The games of these ids are now this player's too."""

    ids: tuple[str, ...]


class PlayerMerged(Event, frozen=True, tag="player_merged"):
    """This player's tokens and recovery key now lead to another."""

    into: str


class PushSubscribed(Event, frozen=True, tag="push_subscribed"):
    """One browser subscribes to turn notifications. `site` is the contact that a push names."""

    endpoint: str
    p256dh: str
    auth: str
    language: str
    site: str


class PushCancelled(Event, frozen=True, tag="push_cancelled"):
    endpoint: str


EVENTS: tuple[type[Event], ...] = (
    PlayerCreated,
    PlayerRenamed,
    DeviceAdded,
    RecoveryKeySet,
    PlayersAbsorbed,
    PlayerMerged,
    PushSubscribed,
    PushCancelled,
)


@dataclass(slots=True)
class Profile:
    id: str
    last: Entry
    name: str = ""
    token_hashes: set[str] = field(default_factory=set)
    recovery_hash: str | None = None
    absorbed: tuple[str, ...] = ()
    merged_into: str | None = None
    subscriptions: tuple[PushSubscribed, ...] = ()


def profile_of(id: str, entries: Iterable[Entry]) -> Profile | None:
    profile = None
    for entry in entries:
        profile = profile or Profile(id, entry)
        profile.last = entry
        match entry.event:
            case PlayerCreated(name, token_hash):
                profile.name = name
                profile.token_hashes.add(token_hash)
            case PlayerRenamed(name):
                profile.name = name
            case DeviceAdded(token_hash):
                profile.token_hashes.add(token_hash)
            case RecoveryKeySet(key_hash):
                profile.recovery_hash = key_hash
            case PlayersAbsorbed(ids):
                profile.absorbed += ids
            case PlayerMerged(into):
                profile.merged_into = into
            case PushSubscribed(endpoint) | PushCancelled(endpoint):
                kept = [it for it in profile.subscriptions if it.endpoint != endpoint]
                new = [entry.event] if isinstance(entry.event, PushSubscribed) else []
                profile.subscriptions = (*kept, *new)[-MAX_SUBSCRIPTIONS:]
    return profile
