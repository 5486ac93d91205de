"""Figures and faults of a board in words, the same on the page and in the terminal."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from itertools import groupby
from typing import Any

from problems.wording import listed

_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_LARGEST_IN_FULL = 10**9


def power_of_ten(exponent: int) -> str:
    return f"10{str(exponent).translate(_RAISED)}"


def number(value: float | None, places: int = 0) -> str:
    if value is None:
        return "∞"
    if value < _LARGEST_IN_FULL:
        return f"{value:,.{places if value < 10_000 else 0}f}"
    digits, exponent = f"{Decimal(value):.2e}".split("e")
    return f"{digits} \N{MULTIPLICATION SIGN} {power_of_ten(int(exponent))}"


def percent(chance: float) -> str:
    """For a chance that is neither 0 nor 1, and so must not be rounded to either."""
    if chance < 0.0001:
        return "less than 0.01%"
    return "more than 99.99%" if chance > 0.9999 else f"{round(chance * 100, 2):g}%"


def runs(numbers: Sequence[int], prefix: str = "") -> str:
    """Numbers that are in order, with their runs shortened: "3, 7 to 12"."""
    parts = []
    for _, pairs in groupby(enumerate(numbers), key=lambda pair: pair[1] - pair[0]):
        run = [f"{prefix}{each}" for _, each in pairs]
        parts += [f"{run[0]} to {run[-1]}"] if len(run) > 2 else run
    return listed(parts)


def squares(numbers: Sequence[int]) -> str:
    return f"square{'s' * (len(numbers) > 1)} {runs(numbers)}"


def explain(figures: Mapping[str, Any]) -> str:
    """Why the expectation is infinite. Empty where it is not."""
    if not figures["lost_squares"]:
        return ""
    die, last, traps = figures["die"], figures["last"], squares(figures["trap_squares"])
    if figures["fewest_turns"] is None:
        return (
            f"This board cannot be won with a d{die}: no rolls lead to square {last}, so the "
            f"chance of winning is 0 and the expectation is infinite. "
            f"Every player ends up on {traps} for ever."
        )
    return (
        f"This board can trap a player: with a d{die}, no rolls lead from "
        f"{squares(figures['lost_squares'])} to square {last}. The chance of winning is "
        f"{percent(figures['win_chance'])}. The other games never end, so the expectation is "
        f"infinite. Games that are won take {number(figures['expected_turns_if_won'], 2)} turns "
        f"on average."
    )
