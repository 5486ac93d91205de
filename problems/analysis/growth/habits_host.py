"""Is appended to a problem's rules.py, so that one seed makes inputs of one kind at every size.

A generator draws its habits, such as a density or a tree's shape, among draws whose number depends
on the size. With a stream for each method, those draws no longer change which habits it picks.
"""

from collections.abc import Callable as _Callable
from random import Random as _Random


def _keeping_habits(make: _Callable[[_Random, float], object]) -> object:
    def generate(rng: _Random, size: float) -> object:
        for method in ("choice", "choices", "randint", "randrange", "sample", "shuffle", "uniform"):
            setattr(rng, method, getattr(_Random(rng.getrandbits(64)), method))
        return make(rng, size)

    return generate


if "generate" in globals():
    globals()["generate"] = _keeping_habits(globals()["generate"])
