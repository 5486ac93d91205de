"""Times a solution's calls alone, without the reading of its input or the writing of its answer."""

import gc
import time
from collections.abc import Callable
from typing import Any

from .solution import Solution

# The first call after a fork pays for copied pages and for imports, so a short one is repeated.
_MOST_CALLS, _SHORT_NANOSECONDS = 3, 2_000_000


def timed_answer(solution: Solution, case_input: bytes, most_bytes: int) -> str:
    """The answer, and on a last line the nanoseconds of the quickest call."""
    spent: list[int] = []

    def timed(function: Callable[..., Any]) -> Callable[..., Any]:
        def call(*arguments: Any) -> Any:
            started = time.process_time_ns()
            returned = function(*arguments)
            spent.append(time.process_time_ns() - started)
            return returned

        return call

    gc.disable()
    started = time.process_time_ns()
    answer = solution.call(solution.new_globals(), case_input, most_bytes, timed)
    while len(spent) < _MOST_CALLS and time.process_time_ns() - started < _SHORT_NANOSECONDS:
        solution.call(solution.new_globals(), case_input, most_bytes, timed)
    return f"{answer}\n{min(spent)}"
