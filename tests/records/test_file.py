import gzip
import io
import json

import pytest

from deste.records.errors import Unreadable
from deste.records.file import read
from deste.records.json_stream import LIMIT
from tests.records.records import saved


def records_in(content):
    return list(read(io.BytesIO(content)))


def refusal_of(content):
    with pytest.raises(Unreadable) as refusal:
        records_in(content.encode() if isinstance(content, str) else content)
    return refusal.value


def relaid(**layout):
    return json.dumps(json.loads(saved()), **layout)


AS_SAVED = {
    "byte-order mark": lambda: saved().encode("utf-8-sig"),
    "UTF-16": lambda: saved().encode("utf-16"),
    "UTF-16, big-endian": lambda: ("\ufeff" + saved()).encode("utf-16-be"),
    "UTF-16 with no mark": lambda: saved().encode("utf-16-le"),
    "UTF-32": lambda: saved().encode("utf-32"),
    "indented with CRLF": lambda: (relaid(indent=4) + "\n").replace("\n", "\r\n").encode(),
    "keys reordered": lambda: relaid(sort_keys=True, indent="\t").encode(),
    "blank lines around": lambda: f"\n\n  {saved()}\n\n".encode(),
    "whole numbers with a point": lambda: saved().replace('"seq": 3,', '"seq": 3.0,').encode(),
    "a field of one's own": lambda: ('{"note": "mine", ' + saved()[1:]).encode(),
}


@pytest.mark.parametrize("form", AS_SAVED)
def test_a_record_as_people_save_it_reads_like_a_clean_one(form):
    assert records_in(AS_SAVED[form]()) == records_in(saved().encode())


def test_a_record_saved_in_a_windows_code_page_loses_only_letters_of_a_name():
    [record], [clean] = (
        records_in(saved().encode("cp1254", "replace")),
        records_in(saved().encode()),
    )

    assert record.events[1:] == clean.events[1:]


@pytest.mark.parametrize(
    "layout", ["[{0},\n{0}]", "{0}\n{0}\n", "\ufeff{0}\ufeff{0}", "[{0}][{0}]"]
)
def test_a_file_may_hold_many_records(layout):
    assert len(records_in(layout.format(saved()).encode())) == 2


def test_a_list_may_be_far_longer_than_the_limit_for_one_record():
    many = 3 * LIMIT // len(saved())

    assert len(records_in(f"[{','.join([saved()] * many)}]".encode())) == many


def test_a_file_cut_off_at_any_byte_is_called_cut_off():
    whole = f"[{relaid(ensure_ascii=False, indent=1)},\n{relaid()}]".encode()
    ends = [*range(1, 900), *range(900, len(whole), 53), len(whole) - 1, whole.index(b"\n},") + 3]

    assert {refusal_of(whole[:end]).code for end in ends} == {"cut_off"}


BAD = {
    "nothing": (lambda: " \n", "empty", "empty"),
    "an empty list": (lambda: "[]", "empty", "no games"),
    "a huge record": (lambda: '{"a": [' + "1," * 3 * LIMIT + "1]}", "too_large", "2,000,000"),
    "a huge text": (lambda: '{"a": "' + "x" * 3 * LIMIT + '"}', "too_large", "too large"),
    "a huge blank": (lambda: " " * 3 * LIMIT, "too_large", "too large"),
    "a huge number": (lambda: '{"a": ' + "9" * 10_000 + "}", "not_json", "number"),
    "nested lists": (lambda: "[" * 200_000 + "]" * 200_000, "too_deep", "nested too deeply"),
    "nested objects": (lambda: '{"a":' * 200_000, "too_deep", "nested too deeply"),
    "a newer format": (
        lambda: '{"format": "deste-record", "format_version": 2}',
        "newer_format",
        "version 2",
    ),
    "a new game": (lambda: saved().replace("pisti", "batak"), "unknown_game", "'batak'"),
    "other JSON": (lambda: '{"code": "game_not_over"}', "not_a_record", "deste-record"),
    "an error": (lambda: '{"detail": "Not over."}', "not_a_record", "an error: Not over."),
    "no secret": (lambda: saved().replace('"secret"', '"s"'), "misshapen", "`secret`"),
    "two secrets": (lambda: '{"secret": "", ' + saved()[1:], "misshapen", "'secret' stands twice"),
    "half a letter": (lambda: saved().replace("🃏", r"\ud83c"), "not_json", "Unicode"),
    "a slip of the hand": (lambda: '{\n"a": 1\n"b": 2}', "not_json", "Line 3"),
    "a word": (lambda: "hello", "not_json", "not JSON"),
    "a web page": (lambda: "<!doctype html>", "not_json", "near '<!doctype"),
    "an archive": (lambda: gzip.compress(saved().encode(), mtime=1), "not_json", "not JSON"),
}


@pytest.mark.parametrize("what", BAD)
def test_a_bad_file_is_refused_with_its_cause(what):
    content, code, words = BAD[what]

    refusal = refusal_of(content())

    assert refusal.code == code
    assert words in refusal.detail


def test_an_endless_file_is_refused_without_being_read_to_its_end():
    class Endless:
        def read(self, size):
            return b'{"ab' if size == 4 else b"x" * size

    with pytest.raises(Unreadable, match="too large"):
        list(read(Endless()))
