"""A board, the rules that it must keep, and the classic one."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from problems.drawing.picture import shown

MOST_SQUARES = 400
MOST_FACES = 1000
USUAL_LAST = 100
USUAL_FACES = 6

# As a spreadsheet may dress it: '38, ="38", 38.00. Three zeros could be thousands.
_WHOLE = re.compile(r"""[='"]*([+-]?[0-9]{1,18})(?:[.,]00?)?"?""")
_SCIENTIFIC = re.compile(r"[0-9]([.,][0-9]{1,14})?[eE]\+?0?[0-9]")
_ARROW = re.compile(r"\s*(?:[-=]?>|[→↑↓:\N{EN DASH}-]|\bto\b)\s*")
_LONGEST_QUOTE = 24


class BoardError(Exception):
    """The text says where the fault is and how to mend it."""


@dataclass(frozen=True)
class Board:
    """Squares 0 to `last`. Play starts on 0, and a turn takes at most one jump."""

    last: int
    jumps: dict[int, int]

    @property
    def typed(self) -> str:
        return " ".join(f"{start}>{end}" for start, end in self.jumps.items())


class WrittenJump(NamedTuple):
    """A jump that has yet to be checked. `place` is where it was written, such as "Row 3"."""

    place: str
    start: object
    end: object


def whole_number(value: object, meaning: str) -> int:
    text = unicodedata.normalize("NFKC", str(value)).replace("\N{MINUS SIGN}", "-").strip()
    if value is None or not text:
        raise BoardError(f"{meaning} is missing.")
    if _SCIENTIFIC.fullmatch(text):
        text = f"{float(text.replace(',', '.')):.15g}"
    if not (match := _WHOLE.fullmatch(text)):
        raise BoardError(f"{meaning} must be a whole number, not “{shown(text, _LONGEST_QUOTE)}”.")
    return int(match[1])


def last_square(value: object, meaning: str = "The last square") -> int:
    last = whole_number(value, meaning)
    if not 1 <= last <= MOST_SQUARES:
        raise BoardError(f"{meaning} is {last}, but a board has 1 to {MOST_SQUARES} squares.")
    return last


def build_board(last: int, written: Iterable[WrittenJump], advice: str = "") -> Board:
    """`advice` says how to lengthen the board, for a jump that would fit on a longer one."""
    jumps: dict[int, int] = {}
    for place, *ends in written:
        start = whole_number(ends[0], f"{place}: the square to jump from")
        end = whole_number(ends[1], f"{place}: the square to jump to")
        if fault := _fault(start, end, last, advice):
            raise BoardError(f"{place}: {fault}")
        if jumps.setdefault(start, end) != end:
            raise BoardError(
                f"{place}: square {start} already jumps to {jumps[start]}; it can have one jump."
            )
    return Board(last, {start: end for start, end in sorted(jumps.items()) if start != end})


def _fault(start: int, end: int, last: int, advice: str) -> str:
    low, high = sorted((start, end))
    if high > MOST_SQUARES:
        return f"there is no square {high}; a board has at most {MOST_SQUARES} squares."
    if low < 0:
        return f"there is no square {low}; play starts on 0."
    if high > last:
        return f"square {high} is past the last square, {last}. {advice}".strip()
    if start == last != end:
        return f"the game ends on square {last}, so it cannot jump. {advice}".strip()
    if start == 0 != end:
        return "no roll lands on square 0, so it cannot jump."
    return ""


def read_typed(last: int, text: str) -> Board:
    """Reads `1>38 16>6`, with any kind of arrow, or a pair of squares on each line."""
    written = []
    for line in text.splitlines():
        words = re.findall(r"[^\s,;]+", _ARROW.sub(">", " ".join(line.split())))
        if len(words) == 2 and ">" not in "".join(words):
            words = [">".join(words)]
        for word in words:
            place = f"“{shown(word, _LONGEST_QUOTE)}”"
            if word.count(">") != 1:
                raise BoardError(f"{place} is not a jump. Write one like 4>14.")
            written.append(WrittenJump(place, *word.split(">")))
    return build_board(last, written)


CLASSIC = read_typed(
    USUAL_LAST,
    "1>38 4>14 9>31 21>42 28>84 36>44 51>67 71>91 80>100 "
    "16>6 48>26 49>11 56>53 62>19 64>60 87>24 93>73 95>75 98>78",
)
