"""What a solution's text must be, wherever it comes from."""

import re

from submissions.intake.refusals import RefusedError, TooLargeError

LARGEST_SOURCE_BYTES = 128 * 1024

# PostgreSQL stores no NUL, and half a surrogate pair is not text at all.
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def check_source(source: str) -> None:
    if not source.replace("\ufeff", "").strip():
        raise RefusedError("The source is empty: write your solution first.")
    check_storable(source, "The source")
    if (size := len(source.encode())) > LARGEST_SOURCE_BYTES:
        raise TooLargeError(
            f"The source is {size:,} bytes; the limit is {LARGEST_SOURCE_BYTES // 1024} KiB."
        )


def check_storable(text: str, what: str) -> None:
    if found := _UNSTORABLE.search(text):
        line = text.count("\n", 0, found.start()) + 1
        raise RefusedError(
            f"{what} holds the character U+{ord(found[0]):04X} on line {line}; remove it."
        )
