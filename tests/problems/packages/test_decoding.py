import pytest

from problems.packages.decoding import clean_stream, decode_text

TEXT = "name: Caf\u00e9 \u201cquoted\u201d\nsecond line\n"
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_text_reads_the_same_however_it_was_saved(encoding, line_end):
    assert decode_text(TEXT.replace("\n", line_end).encode(encoding)) == TEXT


@pytest.mark.parametrize("encoding", UNICODE)
def test_a_stream_becomes_utf8_with_a_final_newline(encoding):
    assert clean_stream(TEXT.strip().replace("\n", "\r\n").encode(encoding)) == TEXT.encode()


@pytest.mark.parametrize("data", [b"", b"caf\xe9\n", b"\x00\x01\r\n\x02"])
def test_a_stream_that_is_not_unicode_keeps_its_bytes(data):
    assert clean_stream(data) == data
