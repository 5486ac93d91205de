"""The board on which a stepper starts, as a lesson, an editorial or a learner gives it."""

import re
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from problems.documents import Document
from sandbox.text import printable

MOST_SQUARES = 400
MOST_FACES = 12
LONGEST_JUMPS = 6000

_JUMP = re.compile(r"([0-9]{1,9}) ?(?:[-=]?>|[-–:→↑↓]|to) ?([0-9]{1,9})\b", re.IGNORECASE)  # noqa: RUF001
_BETWEEN_JUMPS = re.compile(r"[ ,;.]*")


def _as_text(value: object) -> object:
    """YAML reads `[2>15, 17>13]` as a list, and `{2: 15}` as a mapping."""
    if isinstance(value, dict):
        value = [f"{start}>{end}" for start, end in value.items()]
    return ", ".join(map(str, value)) if isinstance(value, list) else value


class StepperSettings(Document):
    first: Annotated[int, Field(ge=0, le=1)] = 0
    last: int
    jumps: Annotated[str, Field(max_length=LONGEST_JUMPS), BeforeValidator(_as_text)] = ""
    faces: Annotated[int, Field(ge=1, le=MOST_FACES)] = 6

    @model_validator(mode="after")
    def _check_board(self) -> Self:
        lowest, highest = self.first + 1, self.first + MOST_SQUARES - 1
        if not lowest <= self.last <= highest:
            raise ValueError(
                f"A board has 2 to {MOST_SQUARES} squares, so the last is {lowest} to {highest}."
            )
        self.read_jumps()
        return self

    def read_jumps(self) -> dict[int, int]:
        """Each jump's end, by its start."""
        jumps: dict[int, int] = {}
        text = " ".join(self.jumps.split())
        while text := _BETWEEN_JUMPS.sub("", text, count=1):
            if not (found := _JUMP.match(text)):
                words = printable(re.split("[,;]", text)[0][:30])
                raise ValueError(f"“{words}” is not a jump. Write each as from>to, such as 2>15.")
            start, end = int(found[1]), int(found[2])
            self._check_jump(start, end)
            if jumps.setdefault(start, end) != end:
                raise ValueError(f"Square {start} has two jumps: to {jumps[start]} and to {end}.")
            text = text[found.end() :]
        return jumps

    def _check_jump(self, start: int, end: int) -> None:
        jump = f"The jump {start}>{end}"
        if min(start, end) < self.first or max(start, end) > self.last:
            raise ValueError(f"{jump} leaves the board, which is {self.first} to {self.last}.")
        if start in (self.first, self.last):
            which = "first" if start == self.first else "last"
            raise ValueError(f"{jump} starts on the {which} square, which never jumps.")
        if start == end:
            raise ValueError(f"{jump} goes nowhere.")
