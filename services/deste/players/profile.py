"""A player's events, and the profile that they add up to."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from deste.event import Entry, Event
from deste.players import codes

MAX_SUBSCRIPTIONS = 10
"""Beyond this, the oldest is dropped."""


class PlayerCreated(Event, frozen=True, tag="player_created"):
    name: str
    token_hash: str
    label: str = ""
    bot: bool = False


class PlayerRenamed(Event, frozen=True, tag="player_renamed"):
    name: str


class DeviceAdded(Event, frozen=True, tag="device_added"):
    """For a token that is already known, it only gives the label.

    `device` is set if that device had a token before, and `key_hash` if it entered a recovery key.
    """

    token_hash: str
    label: str = ""
    device: str = ""
    key_hash: str = ""


class DeviceSignedOut(Event, frozen=True, tag="device_signed_out"):
    device: str


class RecoveryKeySet(Event, frozen=True, tag="recovery_key_set"):
    key_hash: str
    device: str = ""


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
    device: str = ""


class PushCancelled(Event, frozen=True, tag="push_cancelled"):
    endpoint: str


class PlayerBanned(Event, frozen=True, tag="player_banned"):
    pass


class BanLifted(Event, frozen=True, tag="ban_lifted"):
    pass


class PlayerBlocked(Event, frozen=True, tag="player_blocked"):
    """`game` is where they met, and holds the name under which the other is known."""

    player: str
    game: str


class PlayerUnblocked(Event, frozen=True, tag="player_unblocked"):
    player: str


class NameShown(Event, frozen=True, tag="name_shown"):
    """Whether strangers see this player's own name."""

    shown: bool


class PlayerErased(Event, frozen=True, tag="player_erased"):
    """Ends a stream, with all the person's `ids`. Without them, it stands where an event was."""

    ids: tuple[str, ...] = ()


EVENTS: tuple[type[Event], ...] = (
    PlayerCreated,
    PlayerRenamed,
    DeviceAdded,
    RecoveryKeySet,
    PlayersAbsorbed,
    PlayerMerged,
    PushSubscribed,
    PushCancelled,
    DeviceSignedOut,
    PlayerErased,
    PlayerBanned,
    BanLifted,
    PlayerBlocked,
    PlayerUnblocked,
    NameShown,
)


@dataclass(slots=True)
class Device:
    """What is known of the holder of one token. `brought` is its player until it was linked."""

    id: str
    label: str
    linked_at: int
    key_hash: str = ""
    brought: str = ""


@dataclass(slots=True)
class Profile:
    """`devices` is by the hash of a token. `erased` has the ids that were erased with this one."""

    id: str
    last: Entry
    name: str = ""
    token_hashes: set[str] = field(default_factory=set)
    recovery_hash: str | None = None
    absorbed: tuple[str, ...] = ()
    merged_into: str | None = None
    subscriptions: tuple[PushSubscribed, ...] = ()
    devices: dict[str, Device] = field(default_factory=dict)
    recovery_device: str = ""
    erased: tuple[str, ...] = ()
    banned: bool = False
    created_at: int = 0
    blocks: dict[str, PlayerBlocked] = field(default_factory=dict)
    shows_name: bool = False
    hid_name: bool = False
    bot: bool = False


def device_id(token_hash: str) -> str:
    """Derived from the device's first token, so that a device from format 1 has an id too."""
    return codes.fingerprint(token_hash)[:16]


def profile_of(id: str, entries: Iterable[Entry]) -> Profile | None:
    profile = None
    for entry in entries:
        profile = profile or Profile(id, entry)
        previous, profile.last = profile.last.event, entry
        match entry.event:
            case PlayerCreated(name, token_hash, label, bot):
                profile.name, profile.created_at, profile.bot = name, entry.at, bot
                profile.devices[token_hash] = Device(device_id(token_hash), label, entry.at)
            case PlayerRenamed(name):
                profile.name = name
            case DeviceAdded(token_hash, label, device, key_hash):
                added = Device(device or device_id(token_hash), label, entry.at, key_hash)
                profile.devices.setdefault(token_hash, added).label = label
            case DeviceSignedOut(device):
                profile.devices = {k: it for k, it in profile.devices.items() if it.id != device}
            case RecoveryKeySet(key_hash, device):
                profile.recovery_hash, profile.recovery_device = key_hash, device
            case PlayerErased(ids):
                profile = Profile(id, entry, erased=ids or (id,))
            case PlayerBanned() | BanLifted():
                profile.banned = isinstance(entry.event, PlayerBanned)
            case PlayerBlocked(player) as block:
                profile.blocks[player] = block
            case PlayerUnblocked(player):
                profile.blocks.pop(player, None)
            case NameShown(shown):
                profile.shows_name, profile.hid_name = shown, not shown
            case PlayersAbsorbed(ids):
                profile.absorbed += ids
                if ids and isinstance(previous, DeviceAdded):
                    profile.devices[previous.token_hash].brought = ids[0]
            case PlayerMerged(into):
                profile.merged_into = into
            case PushSubscribed(endpoint) | PushCancelled(endpoint):
                kept = [it for it in profile.subscriptions if it.endpoint != endpoint]
                new = [entry.event] if isinstance(entry.event, PushSubscribed) else []
                profile.subscriptions = (*kept, *new)[-MAX_SUBSCRIPTIONS:]
    if profile:
        profile.token_hashes = set(profile.devices)
    return profile
