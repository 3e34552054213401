"""Codes that people read aloud and type."""

import hashlib
import re
import secrets
import unicodedata

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_MISTAKEN = str.maketrans("OILİ", "0111")
LENGTH = 8
_KEY_LENGTH = 40
_KEY = re.compile(r"\b\w{5}(-\w{5}){7}|\b\w{40}\b", re.ASCII)
_CODE = re.compile(r"\b[0-9A-Z]{4}[- ]?[0-9A-Z]{4}\b")


def new_code() -> str:
    """Forty bits, with no letter that looks like a digit."""
    return "".join(secrets.choice(_ALPHABET) for _ in range(LENGTH))


def normalize(typed: str) -> str:
    """What was meant, whatever the case, spaces and dashes."""
    upper = unicodedata.normalize("NFKC", typed).upper().translate(_MISTAKEN)
    return "".join(filter(str.isalnum, upper))


def find(pasted: str) -> str:
    """The link code or recovery key in a text, which may be a whole line or a message."""
    if keys := [it[0] for it in _KEY.finditer(pasted)]:
        return normalize(keys[-1])
    whole, found = normalize(pasted), _CODE.findall(pasted)
    return normalize(found[-1]) if found and len(whole) not in (LENGTH, _KEY_LENGTH) else whole


def fingerprint(secret: str) -> str:
    """What is stored in place of a token or key. They are random, so a fast hash will do."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
