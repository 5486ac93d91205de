"""What a measurement of growth reports. All of it may be shown to the learner."""

import re
from dataclasses import dataclass

from problems.definition.task import Task

_DEFINES_GENERATE = re.compile(r"^[ \t]*(def generate\b|generate *[:=])", re.MULTILINE)


def can_measure_growth(task: Task) -> bool:
    """Whether the problem can make inputs of any size. It starts no sandbox."""
    return bool(_DEFINES_GENERATE.search(task.rules))


@dataclass(frozen=True)
class Point:
    """CPU seconds at one size. `seconds` is None where the solution was stopped, or not run."""

    size: int
    seconds: float | None
    best_seconds: float


@dataclass(frozen=True)
class Growth:
    """`slower` is None if it cannot be told, and `reason` then says why, in a sentence.

    A rate, such as "n²" or "exponential", is empty unless the measurements support it.
    """

    slower: bool | None = None
    points: tuple[Point, ...] = ()
    reason: str = ""
    rate: str = ""
    best_rate: str = ""
    # What a point's size counts, worded to follow "n is".
    size_meaning: str = ""
    best_language: str = ""
    # The solution's time limit, with its language's allowance.
    limit_seconds: float = 0.0
    # The size at which it passes that limit: seen in a run, or else estimated from the rate.
    limit_size: int | None = None
    is_limit_size_estimated: bool = False
    # The slow trap that the evidence fits, and its author's words.
    trap: str = ""
    explanation: str = ""
    # The problem's own code failed, so nothing was learnt of the solution.
    has_failed: bool = False
