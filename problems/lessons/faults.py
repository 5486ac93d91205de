"""What is wrong in the text of a lesson or a list."""

from typing import NamedTuple


class Fault(NamedTuple):
    line: int
    words: str

    def __str__(self) -> str:
        return f"Line {self.line}: {self.words}"
