"""The parts of a lesson. Each knows the line of the lesson's text on which it starts."""

import hashlib
from dataclasses import dataclass
from typing import ClassVar

from problems.snakes.stepper_settings import StepperSettings


@dataclass(frozen=True)
class Prose:
    kind: ClassVar = "prose"
    line: int
    text: str


@dataclass(frozen=True)
class StepperBlock:
    kind: ClassVar = "stepper"
    line: int
    settings: StepperSettings


@dataclass(frozen=True)
class Choice:
    text: str
    explanation: str
    is_right: bool

    @property
    def key(self) -> str:
        """Not its place: an admin may reorder the choices while a learner has the page open."""
        return hashlib.sha256(self.text.encode()).hexdigest()[:12]


@dataclass(frozen=True)
class Question:
    kind: ClassVar = "question"
    line: int
    name: str
    text: str
    choices: tuple[Choice, ...]


@dataclass(frozen=True)
class Exercise:
    """`name` is a problem's slug."""

    kind: ClassVar = "exercise"
    line: int
    name: str
    text: str


Block = Prose | StepperBlock | Question | Exercise
