"""The name that strangers see: a generated one, unless the player has chosen to show their own."""

from deste.domain.offers import is_offer
from deste.domain.state import Game
from deste.players.names import generated_name, is_generated
from deste.players.profile import NameShown, Profile
from deste.players.profile_store import ProfileStore


def alias(profile: Profile) -> str:
    """The same at every table. A player who never chose a name has a generated one already."""
    return profile.name if is_generated(profile.name) else generated_name(profile.id)


def name_for_strangers(profile: Profile) -> str:
    """`profile` is the person's present one."""
    return profile.name if profile.shows_name else alias(profile)


def name_again(profile: Profile, earlier: str, game: Game) -> str:
    """For a rematch or invitation that follows `game`, in which the person was called `earlier`.

    An offer doesn't say whether its people first met as strangers. So after one, a name that is
    generated, or that the person has since hidden, stays as it was.
    """
    if profile.shows_name or not (game.public or is_offer(game)):
        return profile.name
    if is_generated(earlier):
        return earlier
    if game.public:
        return alias(profile)
    return earlier if profile.hid_name else profile.name


async def show_name(store: ProfileStore, id: str, shown: bool) -> None:
    await store.change(id, lambda it: [] if it.shows_name == shown else [NameShown(shown)])
