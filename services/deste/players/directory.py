"""Who holds a token, and how a second device comes to be the same player."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass

from deste.errors import Conflict, NotFound, Unauthorized
from deste.event import Event
from deste.eventlog import keys
from deste.eventlog.codec import Codec
from deste.eventlog.redis.client import RedisClient
from deste.eventlog.streams import Streams, stamp
from deste.players import codes
from deste.players import profile as p
from deste.players.names import normalize_name

LINK_SECONDS = 600
MAX_DEVICES = 200

_CACHE_SIZE = 50_000
_CODEC = Codec(p.EVENTS)


@dataclass(frozen=True, slots=True)
class Player:
    """`ids` are all the ids under which this person has played, the device's own first."""

    id: str
    name: str
    ids: tuple[str, ...]
    has_recovery_key: bool


class Players:
    def __init__(self, store: RedisClient) -> None:
        self.streams = Streams(store, "player", _CODEC)
        self._store = store
        self._profiles: dict[str, p.Profile] = {}

    def invalidate(self, id: str | None = None) -> None:
        """Drops one cached profile, or all of them."""
        if id is None:
            self._profiles.clear()
        else:
            self._profiles.pop(id, None)

    async def create(self, name: str | None) -> tuple[Player, str]:
        id, name = keys.new_id(), normalize_name(name)
        token = _new_token(id)
        created = p.PlayerCreated(name, codes.fingerprint(token))
        await self.streams.append(id, None, stamp(None, [created]))
        return Player(id, name, (id,), has_recovery_key=False), token

    async def by_token(self, token: str, *, fresh: bool = False) -> Player:
        token_hash = codes.fingerprint(token)
        profile = await self._profile(token[: keys.ID_LENGTH], fresh=fresh)
        if profile and token_hash in profile.token_hashes:
            return await self._player(profile, fresh=fresh)
        if not fresh:
            return await self.by_token(token, fresh=True)
        raise Unauthorized("unknown_token", "This server doesn't know that token. Make a player.")

    async def by_id(self, id: str) -> Player | None:
        """The person who now owns this id."""
        profile = await self._profile(id, fresh=False)
        return await self._player(profile, fresh=False) if profile else None

    async def rename(self, player: Player, name: str) -> None:
        name = normalize_name(name)
        await self.change(player.id, lambda it: [] if it.name == name else [p.PlayerRenamed(name)])

    async def new_link_code(self, player: Player) -> str:
        while True:
            code = codes.new_code()
            if await self._store.call("SET", _link(code), player.id, "NX", "EX", LINK_SECONDS):
                return code

    async def new_recovery_key(self, player: Player) -> str:
        key = (player.id + secrets.token_hex(10)).upper()
        for id in player.ids:
            key_hash = codes.fingerprint(key) if id == player.id else ""
            await self.change(id, _setting_recovery(key_hash))
        return "-".join(key[at : at + 5] for at in range(0, len(key), 5))

    async def add_device(self, typed: str, current: Player | None) -> tuple[Player, str]:
        """A new token for the owner of a link code or recovery key, merged with `current`."""
        owner = await self._owner_of(codes.normalize(typed))
        token = _new_token(owner.id)

        def add(profile: p.Profile) -> list[Event]:
            merged = current.ids if current else ()
            new = tuple(id for id in merged if id != owner.id and id not in profile.absorbed)
            if max(len(profile.token_hashes), len(profile.absorbed + new)) >= MAX_DEVICES:
                raise Conflict("too_many_devices", f"A player has {MAX_DEVICES} devices at most.")
            added = p.DeviceAdded(codes.fingerprint(token))
            return [added, p.PlayersAbsorbed(new)] if new else [added]

        # In this order, a crash between the two streams leaves every game within reach.
        await self.change(owner.id, add)
        if current and current.id != owner.id:
            await self.change(current.id, lambda _: [p.PlayerMerged(owner.id)])
        return await self.by_token(token, fresh=True), token

    async def subscriptions(self, id: str) -> list[p.PushSubscribed]:
        """Those of the person who now owns this id, made under any of their ids."""
        profiles = await self._profiles_of(id)
        return list({it.endpoint: it for own in profiles for it in own.subscriptions}.values())

    async def subscribe(self, player: Player, new: p.PushSubscribed) -> None:
        await self.change(player.id, lambda it: [] if new in it.subscriptions else [new])

    async def unsubscribe(self, id: str, endpoint: str) -> None:
        def cancel(profile: p.Profile) -> list[Event]:
            held = any(it.endpoint == endpoint for it in profile.subscriptions)
            return [p.PushCancelled(endpoint)] if held else []

        for profile in await self._profiles_of(id):
            await self.change(profile.id, cancel)

    async def change(self, id: str, events_for: Callable[[p.Profile], list[Event]]) -> None:
        while (profile := await self._profile(id, fresh=True)) and (events := events_for(profile)):
            self.invalidate(id)
            if await self.streams.append(id, profile.last, stamp(profile.last, events)):
                return

    async def _profiles_of(self, id: str) -> list[p.Profile]:
        """With the present one last."""
        own = await self._profile(id, fresh=True)
        if own is None or not (own.merged_into or own.absorbed):
            return [own] if own else []
        player = await self._player(own, fresh=True)
        ids = sorted(player.ids, key=lambda it: it == player.id)
        return [found for it in ids if (found := await self._profile(it, fresh=True))]

    async def _owner_of(self, code: str) -> Player:
        profile = None
        if len(code) == codes.LENGTH:
            if linked := await self._store.call("GETDEL", _link(code)):
                profile = await self._profile(linked.decode(), fresh=True)
        else:
            claimed = await self._profile(code[: keys.ID_LENGTH].lower(), fresh=True)
            if claimed and claimed.recovery_hash == codes.fingerprint(code):
                profile = claimed
        if profile is None:
            raise NotFound("code_unknown", "That code is mistyped, used or out of date.")
        return await self._player(profile, fresh=True)

    async def _player(self, own: p.Profile, *, fresh: bool) -> Player:
        chain = {own.id: own}
        head = own
        while into := head.merged_into:
            if into in chain:
                # Two devices that took each other's codes at the same moment.
                head = chain[min(list(chain)[list(chain).index(into) :])]
                break
            onward = await self._profile(into, fresh=fresh)
            if onward is None:
                break
            head = chain[onward.id] = onward
        ids = dict.fromkeys(id for link in chain.values() for id in (link.id, *link.absorbed))
        return Player(head.id, head.name, tuple(ids), bool(head.recovery_hash))

    async def _profile(self, id: str, *, fresh: bool) -> p.Profile | None:
        if not fresh and id in self._profiles:
            return self._profiles[id]
        self.invalidate(id)
        if profile := p.profile_of(id, await self.streams.read(id)):
            if len(self._profiles) >= _CACHE_SIZE:
                self.invalidate()
            self._profiles[id] = profile
        return profile


def _setting_recovery(key_hash: str) -> Callable[[p.Profile], list[Event]]:
    return lambda it: [p.RecoveryKeySet(key_hash)] if key_hash or it.recovery_hash else []


def _new_token(id: str) -> str:
    return id + secrets.token_hex(16)


def _link(code: str) -> str:
    return keys.unpartitioned("link", codes.fingerprint(code))
