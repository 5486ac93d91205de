"""The board on which a stepper starts, as a lesson, an editorial or a learner gives it."""

from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from problems.documents import Document
from problems.snakes.board import MOST_SQUARES, USUAL_FACES, Board, read_typed

MOST_FACES = 12
LONGEST_JUMPS = 6000


def _as_text(value: object) -> object:
    """YAML reads `[2>15, 17>13]` as a list, and `{2: 15}` as a mapping."""
    if isinstance(value, dict):
        value = [f"{start}>{end}" for start, end in value.items()]
    return ", ".join(map(str, value)) if isinstance(value, list) else value


class StepperSettings(Document):
    first: Annotated[int, Field(ge=0, le=1)] = 0
    last: int
    jumps: Annotated[str, Field(max_length=LONGEST_JUMPS), BeforeValidator(_as_text)] = ""
    faces: Annotated[int, Field(ge=1, le=MOST_FACES)] = USUAL_FACES

    @model_validator(mode="after")
    def _check_board(self) -> Self:
        lowest, highest = self.first + 1, self.first + MOST_SQUARES - 1
        if not lowest <= self.last <= highest:
            raise ValueError(
                f"A board has 2 to {MOST_SQUARES} squares, so the last is {lowest} to {highest}."
            )
        self.read_board()
        return self

    def read_board(self) -> Board:
        return read_typed(self.last, self.jumps, self.first)
