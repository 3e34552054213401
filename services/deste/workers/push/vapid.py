"""The key pair that signs this server's pushes. It is in the log, so that backups keep it.

A browser's subscription is bound to the public key, and would be worthless under a new one.
"""

import asyncio
import base64

from deste.event import Event
from deste.eventlog import keys
from deste.eventlog.codec import Codec
from deste.eventlog.redis.client import RedisClient
from deste.eventlog.streams import Streams, stamp

_ID = keys.new_id("vapid")


class KeysMade(Event, frozen=True, tag="keys_made"):
    """Both are in base64url, as browsers and pywebpush take them."""

    public: str
    private: str


class Vapid:
    def __init__(self, store: RedisClient) -> None:
        self.streams = Streams(store, "vapid", Codec([KeysMade]))

    async def keys(self) -> KeysMade:
        """Of processes that start together, the first to append decides for all."""
        while True:
            for entry in await self.streams.read(_ID):
                if isinstance(entry.event, KeysMade):
                    return entry.event
            await self.streams.append(_ID, None, stamp(None, [await asyncio.to_thread(_make)]))


def fit_for_encryption(p256dh: str, auth: str) -> bool:
    """Whether these are a browser's keys: a point on P-256, and 16 bytes of secret."""
    from cryptography.hazmat.primitives.asymmetric import ec

    try:
        point, secret = (base64.urlsafe_b64decode(text + "==") for text in (p256dh, auth))
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    except ValueError:
        return False
    return (len(point), len(secret)) == (65, 16)


def _make() -> KeysMade:
    from cryptography.hazmat.primitives.asymmetric import ec
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

    key = ec.generate_private_key(ec.SECP256R1())
    public = key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    private = key.private_numbers().private_value.to_bytes(32)
    return KeysMade(
        *(base64.urlsafe_b64encode(it).decode().rstrip("=") for it in (public, private))
    )
