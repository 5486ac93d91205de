"""Compares a stdin program's lines with the answer's, in whatever order they come."""

import re
from collections import Counter
from collections.abc import Sequence

from problems.styles import tokens
from sandbox.text import printable

_QUOTED_CHARACTERS = 60
# Under a tolerance, each line that has no equal is compared with each of the other side's.
_MOST_COMPARED = 50
_SPARE_LINES = 1000


def find_difference(
    answer: bytes, output: bytes, flags: Sequence[str], with_words: bool
) -> str | None:
    """Names a line that is missing, and one that is extra. `with_words` frees their order too."""
    if "space_change_sensitive" not in flags:
        output = re.sub(rb"\n\s*\n", b"\n", output)
    # Sorting costs the worker memory for each line, and a program can print millions.
    if output.count(b"\n") > len(answer) + _SPARE_LINES:
        return "The output has far more lines than the answer."
    texts = answer.replace(b"\r\n", b"\n"), output
    expected, actual = (_sorted_lines(each, with_words) for each in texts)
    whole = (b"\n".join(line for line, _ in each) for each in (expected, actual))
    if tokens.find_difference(next(whole), next(whole), flags) is None:
        return None
    wanted, given = (Counter(_key(x, flags) for x, _ in each) for each in (expected, actual))
    missing, extra = list(wanted - given), list(given - wanted)
    as_written = {_key(line, flags): written for line, written in (*actual, *expected)}
    sentences = []
    for lines, others, absent in (
        (missing, extra, "The output lacks the line {}."),
        (extra, missing, "The line {} is not in the answer."),
    ):
        if (line := _first_unmatched(lines, others, flags)) is not None:
            quoted = f"“{printable(as_written[line], _QUOTED_CHARACTERS)}”"
            counts = f"The output has {given[line]} of the line {quoted}, not {wanted[line]}."
            sentences.append(counts if given[line] and wanted[line] else absent.format(quoted))
    return " ".join(sentences) or "The lines differ, in whatever order they are taken."


def _sorted_lines(text: bytes, with_words: bool) -> list[tuple[bytes, bytes]]:
    """Each as it is compared, and as it was written."""
    lines = text.removesuffix(b"\n").split(b"\n")
    pairs = [(_sort_words(line) if with_words else line, line) for line in lines]
    return sorted(pairs, key=lambda pair: (pair[0].lower().split(), pair[0]))


def _sort_words(line: bytes) -> bytes:
    words = line.split()
    words.sort(key=lambda word: (word.lower(), word))
    return b" ".join(words)


def _key(line: bytes, flags: Sequence[str]) -> bytes:
    line = line if "case_sensitive" in flags else line.lower()
    return line if "space_change_sensitive" in flags else b" ".join(line.split())


def _first_unmatched(lines: list[bytes], others: list[bytes], flags: Sequence[str]) -> bytes | None:
    has_tolerance = any("tolerance" in flag for flag in flags)
    if has_tolerance and len(others) > _MOST_COMPARED:
        return None
    rivals = others if has_tolerance else []
    for line in filter(None, lines[:_MOST_COMPARED]):
        if all(tokens.find_difference(line, other, flags) for other in rivals):
            return line
    return None
