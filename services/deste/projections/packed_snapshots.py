"""A finished game's snapshot in a third of its size, for the archive's index."""

import zlib

# Never change it: stored snapshots are compressed against it. It needs only to resemble them.
_DICTIONARY = (
    b"\xaacalled_off\xa8resigned\xafa former player\xa6expert\xa4hard\xa6medium"
    b"\xa5piles\x81\xa5cover\xa5value\x94"
    b"\xa5pisti\x83\xa6target\xc0\xaflast_card_pisti\xc3\xa7jack_up\xa5stays\x92"
    b"\x83\xa4kind\xa5human\xa4name\xa6player\xb4"
    b"\x82\xa4kind\xa3bot\xa5level\xa4easy\x00\xa0\xa0\xc0\xc0\xc2\x94\xc0\xc0\xc0\xc0"
    b"\xc2\xc0\x83\xa6scores\x92\xa6winner\x00\xa6reason\xa6played\xc2\xc3\xc2\xc2\x90"
    b"\xcf\x00\x00\x01\x94\x90\xc2\x90\x90\x94\xdc\x00\x15\xb4"
)
_RAW = -10


def pack(id: str, encoded: bytes) -> bytes:
    packer = zlib.compressobj(9, wbits=_RAW, memLevel=2, zdict=_DICTIONARY + id.encode())
    return packer.compress(encoded) + packer.flush()


def unpack(id: str, packed: bytes) -> bytes:
    """Empty if it is damaged."""
    try:
        return zlib.decompressobj(_RAW, _DICTIONARY + id.encode()).decompress(packed)
    except zlib.error:
        return b""
