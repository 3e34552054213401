"""Decodes a JSON body strictly: Litestar alone would take "7" for 7."""

from functools import cache
from typing import Any

import msgspec

from deste.errors import Malformed


def decode_body(body: bytes | str, shape: Any) -> Any:
    try:
        return _decoder(shape).decode(body)
    except msgspec.ValidationError as error:
        raise Malformed(f"The body doesn't fit: {error}") from error
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Malformed(f"The body must be JSON in UTF-8: {error}") from error


@cache
def _decoder(shape: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(shape)
