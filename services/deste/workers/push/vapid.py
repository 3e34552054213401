"""The key pair that signs this server's pushes.

A browser's subscription is bound to the public key, and would be worthless under a new one.
"""

import base64

from deste.eventlog.key_pairs import KeyPair, base64url
from deste.eventlog.key_pairs import KeysMade as KeysMade
from deste.eventlog.redis.client import RedisClient


class Vapid(KeyPair):
    def __init__(self, store: RedisClient) -> None:
        super().__init__(store, "vapid", _make)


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
    return KeysMade(base64url(public), base64url(private))
