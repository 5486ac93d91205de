from random import Random

import pytest

from problems.decoding import clean_stream, decode_text
from problems.errors import InvalidInputError

TEXT = "name: Caf\u00e9 \u201cquoted\u201d\nsecond line\n"
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-32"]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_text_reads_the_same_however_it_was_saved(encoding, line_end):
    assert decode_text(TEXT.replace("\n", line_end).encode(encoding)) == TEXT


@pytest.mark.parametrize(
    "text", ['"\u00d7"\n', '"\u2212"', "\u2264\u2265\u2260", "\x1b[0m\x01\x02", ""]
)
def test_utf8_is_never_taken_for_anything_else(text):
    assert decode_text(text.encode()) == text


@pytest.mark.parametrize(
    "data",
    [
        "caf\u00e9 cr\u00e8me ".encode() * 3 + b"\x96 x\n",
        "\u0438\u043c\u044f,\u0432\u0432\u043e\u0434\n".encode("cp1251"),
        "\u540d\u524d,\u5165\u529b\n".encode("shift_jis"),
    ],
)
def test_other_encodings_are_refused(data):
    with pytest.raises(InvalidInputError, match="save it as UTF-8"):
        decode_text(data)


@pytest.mark.parametrize("encoding", UNICODE)
def test_a_stream_becomes_utf8_with_a_final_newline(encoding):
    assert clean_stream(TEXT.strip().replace("\n", "\r\n").encode(encoding)) == TEXT.encode()


@pytest.mark.parametrize("data", [b"", b"caf\xe9\n", b"\x00\x01\r\n\x02"])
def test_a_stream_that_is_not_unicode_keeps_its_bytes(data):
    assert clean_stream(data) == data


@pytest.mark.parametrize("stray", [b"\xe9", b"\xa0", b"\x96"])
def test_one_stray_byte_never_garbles_a_file_of_utf_8(stray):
    with pytest.raises(InvalidInputError, match="save it as UTF-8"):
        decode_text("The caf\xe9 is on square two of the board. ".encode() + b"plain " * 40 + stray)


@pytest.mark.parametrize("letters", ["#.", "[]{},-01 ", "ab\xe9\u4e16\U0001f40d$%"])
def test_any_utf_8_reads_as_it_is_however_little_it_looks_like_words(letters):
    random = Random(1)
    for length in (0, 1, 2, 7, 64, 5001, 200_000):
        text = "".join(random.choices(letters, k=length))
        assert decode_text(text.encode()) == text


def test_a_grid_reads_as_it_is():
    for side in range(90, 110):
        text = "[" + ",".join(f'"{(".#" * side)[row % 2 :][:side]}"' for row in range(side)) + "]\n"
        assert decode_text(text.encode()) == text
