"""Finds an invitation's code in what a chat leaves around it. The app's `pasted.ts` agrees."""

import re
import unicodedata

from deste.players import codes

_CODE = r"[0-9A-Z]{4}[\s\u2010-\u2015-]?[0-9A-Z]{4}"
_WORD = rf"(?<![^\W_])({_CODE})(?![^\W_])"
# The surest first: in a link, then as we write it, then in any case.
_PLACES = (re.compile(rf"/j/({_CODE})", re.I), re.compile(_WORD), re.compile(_WORD, re.I))


def invite_in(text: str) -> str:
    whole = codes.normalize(text)
    if len(whole) == codes.LENGTH:
        return whole
    plain = unicodedata.normalize("NFKC", text)
    visible = "".join(c for c in plain if unicodedata.category(c) != "Cf")
    found = next(filter(None, (place.search(visible) for place in _PLACES)), None)
    return codes.normalize(found[1]) if found else whole
