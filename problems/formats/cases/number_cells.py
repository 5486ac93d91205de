"""Numbers as spreadsheets write them. One that may not be what was meant is refused."""

import re

from problems.errors import InvalidInputError
from problems.formats.cases.to_csv import unguard

_PLAIN_SIGNS = str.maketrans(
    {"\N{MINUS SIGN}": "-", "\N{FULLWIDTH FULL STOP}": "."}
    | {chr(ord("\N{FULLWIDTH DIGIT ZERO}") + digit): str(digit) for digit in range(10)}
)
_GROUPED = re.compile(r"[+-]?\d{1,3}([,.'\s]\d{3})+([.,]\d+)?")
_DECIMAL_POINT = re.compile(r"[+-]?\d+\.\d+")
_DECIMAL_COMMA = re.compile(r"[+-]?\d+,\d+([eE][+-]?\d+)?")
_MAYBE_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}[,.]\d{3}")
_SEPARATED = re.compile(r"-?[1-9]\d{0,2}([,\u00a0\u202f]\d{3})+(\.\d+)?")
_ACCOUNTING = re.compile(r"\(([\d.,]+)\)|([\d.,]+)-")
# A spreadsheet saves a number as it shows it, and shows a long one with a few digits alone.
_ROUNDED = re.compile(r"-?\d([.,]\d+)?(E\+\d\d+|(?<=[.,]\d{5})e\+\d\d+)")


class NumberCells:
    """Reads the number cells of one file, since how one is written can cast doubt on another."""

    def __init__(self, delimiter: str) -> None:
        self._may_have_decimal_commas = delimiter == ";"
        self._with_comma = self._with_point = ""

    def read(self, cell: str, type_name: str) -> str:
        """The number as it would be typed. Raises InvalidInputError."""
        text = plain(cell)
        if type_name != "double":
            check_not_rounded(text)
        elif _DECIMAL_COMMA.fullmatch(text):
            if _MAYBE_THOUSANDS.fullmatch(text):
                either = f"{text.replace(',', '.')} or {text.replace(',', '')}"
                raise InvalidInputError(f"{text} can be read in two ways; write {either}")
            self._with_comma = text
            self._check_marks()
            return text.replace(",", ".")
        elif _DECIMAL_POINT.fullmatch(text):
            # After an apostrophe it is text, in which no spreadsheet has put a separator.
            if _MAYBE_THOUSANDS.fullmatch(text) and not cell.startswith("'"):
                self._with_point = text
                self._check_marks()
            return text
        if negative := _ACCOUNTING.fullmatch(text):
            raise InvalidInputError(f"write {text} as -{negative[1] or negative[2]}")
        if _GROUPED.fullmatch(text):
            raise InvalidInputError(f"write {text} with no thousands separator")
        return text

    def read_stream(self, cell: str) -> str:
        """Standard input and output have no types, so a lone number is taken only if plain."""
        text = cell.strip()
        check_not_rounded(text)
        has_comma = self._may_have_decimal_commas and _DECIMAL_COMMA.fullmatch(text)
        if has_comma or _SEPARATED.fullmatch(text):
            raise InvalidInputError(
                f"{text} may be a number as a spreadsheet shows it; write it as a program would, "
                "or keep it as it is by an apostrophe before it"
            )
        return plain(cell)

    def _check_marks(self) -> None:
        if self._with_comma and (point := self._with_point):
            raise InvalidInputError(
                f"{point} is ambiguous beside {self._with_comma}: it may mean "
                f"{point.replace('.', '')}; use one decimal mark, and no thousands separator"
            )


def check_not_rounded(cell: str) -> None:
    if _ROUNDED.fullmatch(cell):
        raise InvalidInputError(
            f"{cell} looks rounded by a spreadsheet; format the column as text, and enter every "
            "digit again (other text of this form needs an apostrophe before it)"
        )


def plain(cell: str) -> str:
    """Numbers lose the signs that a spreadsheet or a keyboard gave them. Other text is kept."""
    numbers = cell.translate(_PLAIN_SIGNS)
    return numbers if re.fullmatch(r"[-0-9.\s]+", numbers) else unguard(cell)
