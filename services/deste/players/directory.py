"""Who holds a token, and how a second device comes to be the same player."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from deste.domain.events import Human
from deste.errors import Conflict, NotFound, Unauthorized
from deste.event import Event
from deste.eventlog import keys
from deste.eventlog.streams import stamp
from deste.players import bans, codes, devices
from deste.players import profile as p
from deste.players.names import normalize_name
from deste.players.profile_store import ProfileStore, ids_in
from deste.players.reserved_names import require_unreserved

LINK_SECONDS = 600
MAX_DEVICES = 200


@dataclass(frozen=True, slots=True)
class Player:
    """`ids` are all the ids under which this person has played, the device's own first.

    So two devices that were linked while at one table each keep their seat.
    `device` is the id of the device whose token was given, if one was. `bot` says that any of the
    ids was declared a program's.
    """

    id: str
    name: str
    ids: tuple[str, ...]
    has_recovery_key: bool
    device: str = field(default="", compare=False)
    bot: bool = False

    @property
    def seated(self) -> Human:
        """This player as a game's events name them."""
        return Human(self.name, self.id, self.bot)


@dataclass(slots=True)
class HeldToken:
    """A token that is checked again and again, and what it was last checked against."""

    token: str
    player: Player | None = None
    profiles: Sequence[p.Profile] = ()


class Players(ProfileStore):
    async def create(
        self, name: str | None, label: str = "", *, bot: bool = False
    ) -> tuple[Player, str]:
        id, name = keys.new_id(), normalize_name(name)
        require_unreserved(name)
        token = _new_token(id)
        created = p.PlayerCreated(name, codes.fingerprint(token), label, bot)
        await self.streams.append(id, None, stamp(None, [created]))
        return Player(id, name, (id,), False, p.device_id(created.token_hash), bot), token

    async def by_token(self, token: str, *, fresh: bool = False) -> Player:
        id, token_hash = issuer_of(token), codes.fingerprint(token)
        profiles = await self.linked(id, fresh=fresh)
        for profile in profiles:
            if device := profile.devices.get(token_hash):
                bans.require_not_banned(profiles)
                return _player(device.brought or id, profiles, device.id)
        if not fresh:
            return await self.by_token(token, fresh=True)
        raise Unauthorized("unknown_token", "This server doesn't know that token. Make a player.")

    async def by_held_token(self, held: HeldToken) -> Player:
        """`by_token`, but with nothing to do while none of the player's profiles has changed."""
        if held.player and all(self._cache.get(it.id) is it for it in held.profiles):
            return held.player
        # Read first: if they change before the token is checked, the next call checks again.
        profiles = await self.linked(issuer_of(held.token), fresh=False)
        player = await self.by_token(held.token)
        held.player, held.profiles = player if profiles else None, profiles
        return player

    async def by_id(self, id: str) -> Player | None:
        """The person who now owns this id."""
        profiles = await self.linked(id, fresh=False)
        return _player(id, profiles) if profiles else None

    async def rename(self, player: Player, name: str, *, by_host: bool = False) -> None:
        name = normalize_name(name)
        if not by_host and name != player.name:
            require_unreserved(name)
        await self.change(player.id, lambda it: [] if it.name == name else [p.PlayerRenamed(name)])

    async def new_link_code(self, player: Player) -> str:
        maker = f"{player.id}:{player.device}"
        while True:
            code = codes.new_code()
            if await self.streams.store.call("SET", _link(code), maker, "NX", "EX", LINK_SECONDS):
                return code

    async def new_recovery_key(self, player: Player) -> str:
        key = (player.id + secrets.token_hex(10)).upper()
        made = p.RecoveryKeySet(codes.fingerprint(key), player.device)
        for id in player.ids:
            await self.change(id, _setting(made if id == player.id else p.RecoveryKeySet("")))
        return "-".join(key[at : at + 5] for at in range(0, len(key), 5))

    async def owner_of(self, typed: str) -> Player:
        """Whose link code or recovery key this is. It doesn't use the code up."""
        profiles = await self._profiles_for(codes.find(typed))
        return _player(profiles[0].id, profiles)

    async def add_device(
        self, typed: str, current: Player | None, label: str = "", device: str = ""
    ) -> tuple[Player, str]:
        """A new token for the owner of a link code or recovery key, merged with `current`.

        With `device`, it is one more token of that device.
        """
        code = codes.find(typed)
        profiles, is_key = await self._profiles_for(code), len(code) != codes.LENGTH
        owner, known = profiles[0].id, ids_in(profiles)
        new = tuple(id for id in current.ids if id not in known) if current else ()
        if current and current.bot and not any(it.bot for it in profiles):
            detail = "A bot can't be linked to a person, who would become a bot for good."
            raise Conflict("declared_bot", detail)
        if new and len(known + new) > MAX_DEVICES:
            detail = f"A player can take in {MAX_DEVICES} others at most. Sign out here first."
            raise Conflict("too_many_devices", detail)
        surplus = [it.id for it in devices.devices_in(profiles) if it.id != device]
        if surplus := surplus[: 1 - MAX_DEVICES]:
            if not is_key:
                detail = f"A player has {MAX_DEVICES} devices at most. Sign one out."
                raise Conflict("too_many_devices", detail)
            # The key's owner may have no device left from which to sign one out.
            await devices.sign_out(self, profiles, set(surplus), by=None)
        if not is_key and not await self.streams.store.call("DEL", _link(code)):
            raise _unknown_code()
        token, key_hash = _new_token(owner), codes.fingerprint(code) if is_key else ""
        added = p.DeviceAdded(codes.fingerprint(token), label, device, key_hash)
        # In this order, a crash between the two streams leaves every game within reach.
        await self.change(owner, lambda _: [added, p.PlayersAbsorbed(new)] if new else [added])
        if current and current.id != owner:
            await self.change(current.id, lambda _: [p.PlayerMerged(owner)])
        return await self.by_token(token, fresh=True), token

    async def subscriptions(self, id: str) -> list[p.PushSubscribed]:
        """Those of the signed-in devices of the person who now owns this id."""
        profiles = await self.linked(id)
        signed_in = {"", *(it.id for it in devices.devices_in(profiles))}
        latest = {it.endpoint: it for own in reversed(profiles) for it in own.subscriptions}
        return [it for it in latest.values() if it.device in signed_in]

    async def subscribe(self, player: Player, new: p.PushSubscribed) -> None:
        new = replace(new, device=player.device)
        await self.change(player.id, lambda it: [] if new in it.subscriptions else [new])

    async def unsubscribe(self, id: str, endpoint: str) -> None:
        def cancel(profile: p.Profile) -> list[Event]:
            held = any(it.endpoint == endpoint for it in profile.subscriptions)
            return [p.PushCancelled(endpoint)] if held else []

        for profile in await self.linked(id):
            await self.change(profile.id, cancel)

    async def _profiles_for(self, code: str) -> list[p.Profile]:
        """A link code works only while the device that made it is signed in."""
        if len(code) == codes.LENGTH:
            maker = await self.streams.store.call("GET", _link(code)) or b""
            id, _, device = maker.decode().partition(":")
            profiles = await self.linked(id)
            valid = not device or any(it.id == device for it in devices.devices_in(profiles))
        else:
            profiles = await self.linked(code[: keys.ID_LENGTH].lower())
            valid = any(it.recovery_hash == codes.fingerprint(code) for it in profiles)
        if not (profiles and valid):
            raise _unknown_code()
        bans.require_not_banned(profiles)
        return profiles


def issuer_of(token: str) -> str:
    """The id of the profile that holds this token."""
    return token[: keys.ID_LENGTH]


def _player(id: str, profiles: list[p.Profile], device: str = "") -> Player:
    head = profiles[0]
    ids = (id, *(other for other in ids_in(profiles) if other != id))
    has_key, bot = any(it.recovery_hash for it in profiles), any(it.bot for it in profiles)
    return Player(head.id, head.name, ids, has_key, device, bot)


def _setting(key: p.RecoveryKeySet) -> Callable[[p.Profile], list[Event]]:
    return lambda it: [key] if key.key_hash or it.recovery_hash else []


def _unknown_code() -> NotFound:
    return NotFound("code_unknown", "That code is mistyped, used or out of date.")


def _new_token(id: str) -> str:
    return id + secrets.token_hex(16)


def _link(code: str) -> str:
    return keys.unpartitioned("link", codes.fingerprint(code))
