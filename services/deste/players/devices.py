"""A person's devices, over all their profiles, and signing them out."""

from collections.abc import Sequence

from deste.event import Event
from deste.players import profile as p
from deste.players.profile_store import ProfileStore


def devices_in(profiles: Sequence[p.Profile]) -> list[p.Device]:
    """Oldest first. A device that has been given several tokens is listed by its latest."""
    tokens = sorted((it for own in profiles for it in own.devices.values()), key=_linked_at)
    return sorted({it.id: it for it in tokens}.values(), key=_linked_at)


def key_holders(profile: p.Profile, profiles: Sequence[p.Profile]) -> set[str]:
    """The devices that have seen the recovery key of `profile`: they made it, or entered it."""
    if not profile.recovery_hash:
        return set()
    tokens = (it for own in profiles for it in own.devices.values())
    return {profile.recovery_device} | {i.id for i in tokens if i.key_hash == profile.recovery_hash}


async def sign_out(
    store: ProfileStore, profiles: Sequence[p.Profile], ids: set[str], *, by: str | None
) -> None:
    """Ends the tokens and subscriptions of the devices with these ids, if they are signed in.

    A recovery key that one of them has seen would let it back in, so that ends too, unless the
    device `by` has seen it as well. Without `by`, the key stays.
    """
    ids = ids & {it.id for it in devices_in(profiles)}
    if not ids:
        return

    def tokens_in(profile: p.Profile) -> set[str]:
        return ids & {it.id for it in profile.devices.values()}

    def events_for(profile: p.Profile) -> list[Event]:
        # A subscription from format 1 names no device. The app subscribes anew when it opens.
        ended = (it for it in profile.subscriptions if it.device in ids or not it.device)
        events: list[Event] = [p.PushCancelled(it.endpoint) for it in ended]
        holders = key_holders(profile, profiles)
        if by and by not in holders and holders & ids:
            events.append(p.RecoveryKeySet(""))
        return [*events, *map(p.DeviceSignedOut, tokens_in(profile))]

    # Tokens last, so that after a crash the device is still listed, and can be signed out again.
    for profile in sorted(profiles, key=lambda it: bool(tokens_in(it))):
        await store.change(profile.id, events_for)


async def fill_label(store: ProfileStore, id: str, token_hash: str, label: str) -> None:
    """Labels a device from format 1, which kept no labels."""

    def events_for(profile: p.Profile) -> list[Event]:
        device = profile.devices.get(token_hash)
        return [p.DeviceAdded(token_hash, label)] if label and device and not device.label else []

    if (cached := await store.profile(id, fresh=False)) and events_for(cached):
        await store.change(id, events_for)


def _linked_at(device: p.Device) -> int:
    return device.linked_at
