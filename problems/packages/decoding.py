"""Reads a text file the same whichever editor or system saved it."""

import codecs
from collections.abc import Callable

from problems.grading.errors import InvalidInputError
from problems.packages.package import BadCasesError
from sandbox.signature import Signature

# UTF-32 comes first: its little-endian mark begins with that of UTF-16.
_WIDE_MARKS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
)
_SNIFFED_BYTES = 4096


def decode_text(data: bytes) -> str:
    """Gives text with LF line ends and no byte-order mark, and never fails.

    What is not UTF-8, UTF-16 or UTF-32 is taken for Windows-1252.
    """
    data = _narrow(data)
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def clean_stream(data: bytes) -> bytes:
    """Tidies a case for stdin or stdout. Its bytes are the test, so no code page is guessed."""
    if b"\0" in data and _wide_encoding(data) is None:
        return data
    data = _narrow(data)
    return data + b"\n" if data and not data.endswith(b"\n") else data


def read_case_data(
    path: str,
    data: bytes,
    signature: Signature | None,
    read_typed: Callable[[str, Signature], bytes],
) -> bytes:
    """An input's or answer's file as canonical bytes."""
    if signature is None:
        return clean_stream(data)
    try:
        return read_typed(decode_text(data), signature)
    except InvalidInputError as error:
        raise BadCasesError(f"{path}: {error}") from None


def _narrow(data: bytes) -> bytes:
    if encoding := _wide_encoding(data):
        data = data.decode(encoding, "replace").encode()
    return data.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n").replace(b"\r", b"\n")


def _wide_encoding(data: bytes) -> str | None:
    for marks, encoding in _WIDE_MARKS:
        if data.startswith(marks):
            return encoding
    if not data or len(data) % 2:
        return None
    # With no mark, UTF-16 shows as a NUL beside each ASCII character, always on the same side.
    even, odd = data[0:_SNIFFED_BYTES:2], data[1:_SNIFFED_BYTES:2]
    for low, high, encoding in ((even, odd, "utf-16-le"), (odd, even, "utf-16-be")):
        if high.count(0) > 0.7 * len(high) and low.count(0) < 0.1 * len(low):
            return encoding
    return None
