"""The lab's boards as SVG: squares that zig-zag upward, with 0 on a row of its own below."""

import math
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from functools import cached_property

from django.utils.safestring import SafeString, mark_safe

from problems.drawing import pieces
from problems.drawing.picture import Point, box, element, label, svg, unit
from problems.snakes.board import Board
from problems.snakes.chain import wording

_SIDE = 60
_MOST_COLUMNS_ON_A_PHONE = 12
# More would hide the squares. Each jump is written on its square in any case.
_MOST_PIECES = 40
# Writing can be read on a shade up to this strength, in both themes.
_LIGHTEST, _DARKEST = 0.08, 0.6


class Pictures:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._columns = max(math.ceil(math.sqrt(board.last)), 6)
        self.is_wide = self._columns > _MOST_COLUMNS_ON_A_PHONE
        self._rows = math.ceil(board.last / self._columns) + 1
        self._squares = board.squares

    def turns_left(self, turns: Mapping[int, float | None]) -> SafeString:
        most = max(Fraction(each or 0) for each in turns.values()) or 1

        def cells() -> Iterator[str]:
            for square in self._squares:
                left = turns.get(square, 0)
                look = "unused" if square not in turns else "endless" if left is None else "plain"
                share = float(Fraction(left or 0) / most)
                yield self._cell(square, look, share, self._told(square, turns))

        values = (self._value(square, _brief(left)) for square, left in turns.items())
        jumps = (self._jump(square, square in turns) for square in self._board.jumps)
        # What varies in number comes last, so that the script finds the rest where it was.
        parts = [*cells(), self._pieces, self._numerals, *values, *jumps]
        description = "The board, each square shaded by the turns expected from it"
        return self._framed(self._svg(parts, description), "The board")

    def standing(self) -> SafeString:
        """Blank, for the page's script to fill in."""
        cells = (self._cell(square, "plain") for square in self._squares)
        values = (self._value(square, "") for square in self._squares)
        parts = [*cells, element("g", "faint", self._pieces), self._numerals, *values]
        description = "The board, each square shaded by the share of players on it"
        return self._framed(self._svg(parts, description), "The players")

    def marked(self, shares: Mapping[int, float], description: str) -> SafeString:
        """A small map, on which the squares that are not given are hollow."""
        most = max(shares.values()) or 1
        cells = (
            self._cell(each, "plain" if each in shares else "unused", shares.get(each, 0) / most)
            for each in self._squares
        )
        numerals = (label(str(each), self._centre(each), "centred", 24) for each in self._squares)
        return self._svg([*cells, *numerals], description)

    def _svg(self, parts: Iterable[str], description: str) -> SafeString:
        return mark_safe(svg(parts, Point(self._columns, self._rows) * _SIDE, description))

    def _framed(self, picture: str, name: str) -> SafeString:
        scrolling = {"tabindex": "0", "role": "group", "aria_label": f"{name}, which scrolls"}
        if self.is_wide:
            return mark_safe(element("div", "board-frame is-wide", picture, **scrolling))
        return mark_safe(element("div", "board-frame", picture))

    def _centre(self, square: int) -> Point:
        row, column = pieces.zig_zag(square - 1, self._columns)
        return Point(column + 0.5, self._rows - row - 1.5) * _SIDE

    def _cell(self, square: int, look: str, share: float = 0, title: str = "") -> str:
        strength = _LIGHTEST + share * (_DARKEST - _LIGHTEST)
        shape = box(self._centre(square), Point(_SIDE - 3, _SIDE - 3), "", 6)
        content = element("title", content=title) + shape if title else shape
        return element(
            "g", f"cell {look}", content, data_square=square, fill_opacity=f"{strength:.3f}"
        )

    def _told(self, square: int, turns: Mapping[int, float | None]) -> str:
        if square not in turns:
            return f"Square {square}: no turn ends here"
        return f"Square {square}: {wording.number(turns[square], 2)} turns left"

    def _value(self, square: int, text: str) -> str:
        return label(text, self._centre(square) + 10j, "value", 19)

    def _jump(self, square: int, is_beside_value: bool) -> str:
        offset, size = (Point(27, -8), 11) if is_beside_value else (Point(26, 18), 14)
        end = self._board.jumps[square]
        return pieces.jump_label(square, end, self._centre(square) + offset, size)

    @cached_property
    def _numerals(self) -> str:
        corner = Point(-24, -18)
        return "".join(
            label(str(each), self._centre(each) + corner, "numeral", 14) for each in self._squares
        )

    @cached_property
    def _pieces(self) -> str:
        if len(self._board.jumps) > _MOST_PIECES:
            return element("g", "pieces")
        drawn = []
        for square, target in self._board.jumps.items():
            start, end = self._centre(square), self._centre(target)
            inset = unit(end - start) * 12
            draw = pieces.ladder if target > square else pieces.snake
            drawn.append(draw(start + inset * 0.3, end - inset * 1.5, 0))
        return element("g", "pieces", "".join(drawn))


def _brief(turns: float | None) -> str:
    """In the five characters that fit on a square."""
    if turns is None:
        return "∞"
    if turns < 10_000:
        return f"{turns:.{int(0 < turns < 99.95)}f}"
    for letter, size in (("k", 10**3), ("M", 10**6)):
        if turns < size * 999.5:
            return f"{turns / size:.0f}{letter}"
    return wording.power_of_ten(round(math.log10(turns)))
