"""The name that strangers see: a generated one, unless the player has chosen to show their own."""

from deste.players.names import generated_name, is_generated
from deste.players.profile import NameShown, Profile
from deste.players.profile_store import ProfileStore


def alias(profile: Profile) -> str:
    """The same at every table. A player who never chose a name has a generated one already."""
    return profile.name if is_generated(profile.name) else generated_name(profile.id)


def name_for_strangers(profile: Profile) -> str:
    """`profile` is the person's present one."""
    return profile.name if profile.shows_name else alias(profile)


async def show_name(store: ProfileStore, id: str, shown: bool) -> None:
    await store.change(id, lambda it: [] if it.shows_name == shown else [NameShown(shown)])
