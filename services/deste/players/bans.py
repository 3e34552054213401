"""The host shuts a person out, under all their ids, and may let them in again."""

from collections.abc import Sequence

from deste.errors import Forbidden
from deste.event import Event
from deste.players.profile import BanLifted, PlayerBanned, Profile
from deste.players.profile_store import ProfileStore


def is_banned(profiles: Sequence[Profile]) -> bool:
    return any(it.banned for it in profiles)


def require_not_banned(profiles: Sequence[Profile]) -> None:
    if is_banned(profiles):
        raise Forbidden("player_banned", "The host of this server has banned this player.")


async def set_banned(store: ProfileStore, id: str, banned: bool) -> None:
    """On every profile, since a live stream is checked when the one with its token changes."""
    event: Event = PlayerBanned() if banned else BanLifted()
    for profile in await store.linked(id):
        await store.change(profile.id, lambda it: [] if it.banned == banned else [event])
