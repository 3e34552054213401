"""Routes for a player's own data: their devices, signing out, and being forgotten."""

from datetime import datetime

from litestar import Response, delete, get
from litestar.params import FromPath
from msgspec import Struct

from deste.api.request import ApiRequest
from deste.domain.redact import moment
from deste.players import devices
from deste.workers.erasure.erase import erase


class Device(Struct):
    """Without `labelled`, nothing is known of the device, and `label` only numbers it.

    With `ends_recovery_key`, signing it out from this device also cancels the recovery key.
    """

    id: str
    label: str
    linked_at: datetime
    this: bool
    labelled: bool
    ends_recovery_key: bool


class Devices(Struct):
    devices: list[Device]


@get("/me/devices", summary="The devices that are signed in as you, oldest first")
async def list_devices(request: ApiRequest) -> Devices:
    player = await request.player(fresh=True)
    profiles = await request.services.players.linked(player.id, fresh=False)
    holders = [devices.key_holders(it, profiles) for it in profiles]
    return Devices(
        [
            Device(
                id=device.id,
                label=device.label or f"Device {number}",
                linked_at=moment(device.linked_at),
                this=device.id == player.device,
                labelled=bool(device.label),
                ends_recovery_key=any(device.id in i and player.device not in i for i in holders),
            )
            for number, device in enumerate(devices.devices_in(profiles), 1)
        ]
    )


@delete("/me/devices/{id:str}", summary="Sign out one device, which may be this one")
async def sign_out_device(request: ApiRequest, id: FromPath[str]) -> Response[None]:
    player, players = await request.player(fresh=True), request.services.players
    await devices.sign_out(players, await players.linked(player.id), {id}, by=player.device)
    return _without_cookie(request) if id == player.device else Response(None)


@delete("/me/devices", summary="Sign out every device but this one")
async def sign_out_others(request: ApiRequest) -> None:
    player, players = await request.player(fresh=True), request.services.players
    profiles = await players.linked(player.id)
    others = {it.id for it in devices.devices_in(profiles)} - {player.device}
    await devices.sign_out(players, profiles, others, by=player.device)


@delete("/me", summary="Erase your player for good")
async def forget_me(request: ApiRequest) -> Response[None]:
    player = await request.player(fresh=True)
    await erase(request.services.players, player.id)
    return _without_cookie(request)


def _without_cookie(request: ApiRequest) -> Response[None]:
    cookie = request.cookie_for("")
    cookie.max_age = 0
    return Response(None, cookies=[cookie])


ROUTES = (list_devices, sign_out_device, sign_out_others, forget_me)
