"""Names may be in any script. They lose only what could disturb the text around them."""

import random
import unicodedata
from itertools import groupby

MAX_LENGTH = 40

_TILE_FLOWERS = ("Lale", "Karanfil", "Sümbül", "Gül", "Nar", "Servi", "Nergis", "Zambak")
# The two left out are crude in Turkish or English.
_NUMBERS = [number for number in range(10, 100) if number not in (31, 69)]
_GENERATED = tuple(f"{flower} {number}" for flower in _TILE_FLOWERS for number in _NUMBERS)
_DIRECTION_CONTROLS = (*range(0x202A, 0x202F), *range(0x2066, 0x206A))
# Unicode counts these as letters or symbols, but they draw nothing.
_BLANKS = (0x115F, 0x1160, 0x2800, 0x3164, 0xFFA0, 0xFFFC, 0x13441, 0x13442, 0x1D159)
_ZERO_WIDTH = (0xAD, 0x200B, 0x2060, 0xFEFF)
_CLEANED = dict.fromkeys(_BLANKS, " ") | dict.fromkeys((*_DIRECTION_CONTROLS, *_ZERO_WIDTH), "")
# More than any script puts on one letter. A taller stack draws over the lines around it.
_MAX_MARKS = 5


def normalize_name(given: str | None) -> str:
    """A name with nothing visible in it becomes a flower from a tile, with a number."""
    text = unicodedata.normalize("NFC", given or "").translate(_CLEANED)
    printable = (c for c in text if c.isspace() or unicodedata.category(c) != "Cc")
    runs = groupby(printable, lambda character: unicodedata.category(character) in ("Mn", "Me"))
    kept = "".join("".join(run)[: _MAX_MARKS if marks else None] for marks, run in runs)
    name = " ".join(kept.split())[:MAX_LENGTH].strip()
    if any(unicodedata.category(character)[0] in "LNPS" for character in name):
        return name
    return generated_name()


def generated_name(seed: str | None = None) -> str:
    """The same name whenever the same seed is given."""
    return random.Random(seed).choice(_GENERATED)


def is_generated(name: str) -> bool:
    return name in _GENERATED
