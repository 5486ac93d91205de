"""Reads a text file the same whichever editor or system saved it."""

import math

from charset_normalizer import from_bytes

from problems.errors import InvalidInputError

# These two match only after their byte-order mark.
_WIDE = ["utf_16", "utf_32"]
_UNICODE = [*_WIDE, "utf_8"]
# Nearly any bytes are valid Windows-1252, so the library must also find them to read as words.
_MOST_CHAOS = 0.05


def decode_text(data: bytes) -> str:
    """Gives text with LF line ends and no byte-order mark. Raises InvalidInputError."""
    # Offered Windows-1252 for any file, the library garbles UTF-8 that has one stray byte.
    has_only_stray_bytes = not data.isascii() and data.decode(errors="ignore").isascii()
    encodings = [*_UNICODE, "cp1252"] if has_only_stray_bytes else _UNICODE
    match = from_bytes(data, threshold=math.inf, cp_isolation=encodings).best()
    if match is None or (match.encoding == "cp1252" and match.chaos >= _MOST_CHAOS):
        raise InvalidInputError("is not text in UTF-8, UTF-16 or Windows-1252; save it as UTF-8")
    return str(match).replace("\r\n", "\n").replace("\r", "\n")


def clean_stream(data: bytes) -> bytes:
    """Tidies a case for stdin or stdout. Its bytes are the test, so no code page is guessed."""
    if wide := from_bytes(data, cp_isolation=_WIDE).best():
        data = str(wide).encode()
    if b"\0" in data:
        return data
    data = data.removeprefix("\ufeff".encode()).replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    return data + b"\n" if data and not data.endswith(b"\n") else data
