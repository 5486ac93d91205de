"""Measures how extreme an input is, and climbs towards more: the largest answer, the most work.

The best inputs are changed, and the best of the results are changed again. Only the reference runs.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Self, TypeVar

from problems.analysis.search.explorer import Explorer
from problems.analysis.search.prober import Probe
from problems.analysis.slicing import Deadline
from problems.styles import Style
from problems.styles.varying.shapes import is_number

LARGEST_ANSWER, SMALLEST_ANSWER = "the largest answer", "the smallest answer"
GREATEST_SIZE, MOST_WORK = "the greatest size", "the most work for the reference"
_EXACT_CLASSES = 4
# Above this, the larger of two doubles is no more telling, and sums of them would overflow.
_HUGE = 1e100
_CHILDREN = 40
_PARENTS = 4
_GENERATOR_SHARE = 0.3


@dataclass
class Scored:
    """`scores` are by measure, the higher the more extreme. Each follows "The input with"."""

    probe: Probe
    size: int
    answer_class: str
    scores: dict[str, float]

    @classmethod
    def of(cls, probe: Probe, style: Style) -> Self:
        measures = style.measure(probe.data.input)
        size = measures.size
        results = style.results_in(probe.data.answer) or [None]
        magnitudes = [_bounded(each if is_number(each) else _extent(each)) for each in results]
        magnitude = max(magnitudes)
        scores = {
            LARGEST_ANSWER: magnitude,
            SMALLEST_ANSWER: -min(magnitudes),
            GREATEST_SIZE: size,
            "the least size": -size,
            MOST_WORK: sum(probe.hits.values()),
            **{f"the most runs of line {at} of the reference": n for at, n in probe.hits.items()},
        }
        scores |= {name: _bounded(score) for name, score in measures.extremes.items()}
        return cls(Probe(probe.data, probe.seconds), size, _class_of(magnitude), scores)


_Scored = TypeVar("_Scored", bound=Scored)


def best_by(inputs: Sequence[_Scored], measure: str) -> list[_Scored]:
    """A few, the best first, and of equals the newest."""
    scored = [each for each in reversed(inputs) if measure in each.scores]
    return sorted(scored, key=lambda each: -each.scores[measure])[:_PARENTS]


def choose_scale(rng: Random) -> float:
    """Whether a generator's size runs to 20 or to a million, small and large both get turns."""
    return rng.choice([10 ** rng.uniform(-4.5, -1), rng.random() ** 2, rng.random(), 1.0])


def climb(
    explorer: Explorer, measure: str, pool: Sequence[_Scored], deadline: Deadline
) -> Iterable[_Scored]:
    """All that it tries on the way. `pool` must not be empty."""
    rng, prober, kind = explorer.rng, explorer.prober, type(pool[0])
    best = best_by(pool, measure)
    while not deadline.has_passed:
        inputs = []
        if rng.random() < _GENERATOR_SHARE or not explorer.may_change:
            inputs = explorer.generate(rng.choice([1.0, choose_scale(rng)]), _CHILDREN)
        parents = [each.probe.data.input for each in [*best, *best[:1] * 2, rng.choice(pool)]]
        inputs = inputs or explorer.change(parents, _CHILDREN)
        children = [kind.of(probe, prober.task.style) for probe in prober.probe(inputs, deadline)]
        best = best_by([*reversed(best), *children], measure)
        yield from children


def _extent(answer: object) -> int:
    if isinstance(answer, list):
        return sum(max(1, _extent(each)) if isinstance(each, list) else 1 for each in answer)
    return len(answer) if isinstance(answer, str) else int(bool(answer))


def _bounded(number: float) -> float:
    return max(-_HUGE, min(_HUGE, float(number)))


def _class_of(number: float) -> str:
    if abs(number) <= _EXACT_CLASSES:
        return str(round(number))
    return f"{'-' if number < 0 else ''}2^{int(math.log2(abs(number)))}"
