"""A board and its best routes, how one is read from typed jumps, and the classic one."""

import re
import unicodedata
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from problems.wording import shown

MOST_SQUARES = 400
MOST_FACES = 1000
USUAL_LAST = 100
USUAL_FACES = 6

# As a spreadsheet may dress it: '38, ="38", 38.00. Three zeros could be thousands.
_WHOLE = re.compile(r"""[='"]*([+-]?[0-9]{1,18})(?:[.,]00?)?"?""")
_SCIENTIFIC = re.compile(r"[0-9]([.,][0-9]{1,14})?[eE]\+?0?[0-9]")
_ARROW = re.compile(r"\s?(?:[-=]?>|[→↑↓:\N{EN DASH}-]|(?<![a-z])to(?![a-z]))\s?", re.IGNORECASE)
# A full stop may stand between two jumps, or be a decimal point.
_WORD = re.compile(r"[0-9]{1,9}>[0-9]{1,9}(?=\.+[0-9]+>)|[^\s,;.][^\s,;]*")
_LONGEST_QUOTE = 24


class BoardError(ValueError):
    """The text says where the fault is and how to mend it."""


@dataclass(frozen=True)
class Roll:
    start: int
    landing: int
    end: int

    def written(self, space: str = " ") -> str:
        """As a step of a route. `space` stands between an arrow and its square."""
        jump = f" {'↑' if self.end > self.landing else '↓'}{space}{self.end}"
        return f" →{space}{self.landing}{jump if self.end != self.landing else ''}"


# Each square on which a roll can end, nearest first, with the last roll of a best route to it.
Arrivals = dict[int, Roll | None]


@dataclass(frozen=True)
class Board:
    """Play starts on `first`. A roll takes at most one jump, and may not pass `last`.

    A jump that ends where it starts, such as 5>5, is no jump, and is left out of `jumps`.
    """

    last: int
    jumps: dict[int, int]
    first: int = 0

    def __post_init__(self) -> None:
        jumps = {start: end for start, end in sorted(self.jumps.items()) if start != end}
        object.__setattr__(self, "jumps", jumps)

    @property
    def squares(self) -> range:
        return range(self.first, self.last + 1)

    @property
    def typed(self) -> str:
        return " ".join(f"{start}>{end}" for start, end in self.jumps.items())

    def landings(self, square: int, faces: int) -> range:
        return range(square + 1, min(square + faces, self.last) + 1)

    def search(self, faces: int) -> Arrivals:
        arrivals: Arrivals = {self.first: None}
        queue = deque([self.first])
        while queue:
            square = queue.popleft()
            for landing in self.landings(square, faces):
                end = self.jumps.get(landing, landing)
                if end not in arrivals:
                    arrivals[end] = Roll(square, landing, end)
                    queue.append(end)
        return arrivals

    def route(self, arrivals: Arrivals) -> list[Roll]:
        """Empty where the game cannot be won."""
        rolls = []
        roll = arrivals.get(self.last)
        while roll:
            rolls.append(roll)
            roll = arrivals[roll.start]
        return rolls[::-1]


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


def build_board(
    last: int, written: Iterable[WrittenJump], advice: str = "", first: int = 0
) -> Board:
    """`advice` says how to lengthen the board, for a jump that would fit on a longer one."""
    jumps: dict[int, int] = {}
    for place, *ends in written:
        start = whole_number(ends[0], f"{place}: the square to jump from")
        end = whole_number(ends[1], f"{place}: the square to jump to")
        if fault := _fault(start, end, first, last, advice):
            raise BoardError(f"{place}: {fault}")
        if jumps.setdefault(start, end) != end:
            raise BoardError(
                f"{place}: square {start} already jumps to {jumps[start]}; it can have one jump."
            )
    return Board(last, jumps, first)


def _fault(start: int, end: int, first: int, last: int, advice: str) -> str:
    low, high = sorted((start, end))
    if high > MOST_SQUARES:
        return f"there is no square {high}; a board has at most {MOST_SQUARES} squares."
    if low < first:
        return f"there is no square {low}; play starts on {first}."
    if high > last:
        return f"square {high} is past the last square, {last}. {advice}".strip()
    if start == last != end:
        return f"the game ends on square {last}, so it cannot jump. {advice}".strip()
    if start == first != end:
        return f"no roll lands on square {first}, so it cannot jump."
    return ""


def read_typed(last: int, text: str, first: int = 0) -> Board:
    """Reads `1>38 16>6`, with any kind of arrow, or a pair of squares on each line."""
    written = []
    tidy = "\n".join(" ".join(line.split()) for line in text.splitlines() if line.strip())
    for line in _ARROW.sub(">", tidy).splitlines():
        words = [word.rstrip(".") for word in _WORD.findall(line)]
        if len(words) == 2 and ">" not in "".join(words):
            words = [">".join(words)]
        for word in words:
            place = f"“{shown(word, _LONGEST_QUOTE)}”"
            if word.count(">") != 1:
                raise BoardError(f"{place} is not a jump. Write one like 4>14.")
            written.append(WrittenJump(place, *word.split(">")))
    return build_board(last, written, first=first)


CLASSIC = read_typed(
    USUAL_LAST,
    "1>38 4>14 9>31 21>42 28>84 36>44 51>67 71>91 80>100 "
    "16>6 48>26 49>11 56>53 62>19 64>60 87>24 93>73 95>75 98>78",
)
