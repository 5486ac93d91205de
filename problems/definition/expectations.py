"""What a package expects of a solution, in the format's four verdicts."""

from dataclasses import dataclass
from typing import Literal

# Passing the memory limit or the output limit counts as RTE.
Code = Literal["AC", "WA", "TLE", "RTE"]
_ANY: tuple[Code, ...] = ("AC", "WA", "TLE", "RTE")


@dataclass(frozen=True)
class Expectation:
    """Every case's verdict is among `permitted`, and at least one is among `required`."""

    permitted: tuple[Code, ...] = _ANY
    required: tuple[Code, ...] = _ANY


FOLDER_EXPECTATIONS = {
    "accepted": Expectation(permitted=("AC",)),
    "rejected": Expectation(required=("WA", "TLE", "RTE")),
    "wrong_answer": Expectation(("AC", "WA"), ("WA",)),
    "time_limit_exceeded": Expectation(("AC", "TLE"), ("TLE",)),
    "run_time_error": Expectation(("AC", "RTE"), ("RTE",)),
    "brute_force": Expectation(("AC", "TLE", "RTE"), ("TLE", "RTE")),
}
