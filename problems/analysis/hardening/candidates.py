"""An input that could become a case: its kind, and the measures by which it is extreme."""

import math
from dataclasses import dataclass, field

from problems.analysis.search.prober import Probe
from problems.styles import Style
from problems.styles.varying.shapes import is_number

LARGEST_ANSWER = "the largest answer"
_EXACT_CLASSES = 4
# Above this, the larger of two doubles is no more telling, and sums of them would overflow.
_HUGE = 1e100


@dataclass
class Candidate:
    """`scores` are by measure, the higher the more extreme. `kills` are mutants, by position."""

    probe: Probe
    size: int
    answer_class: str
    scores: dict[str, float]
    kills: set[int] = field(default_factory=set)
    has_met_mutants: bool = False
    is_shrunk: bool = False

    @property
    def size_class(self) -> int:
        return self.size.bit_length()

    @property
    def kind(self) -> str:
        return f"{self.size_class}/{self.answer_class}"


def candidate_of(probe: Probe, style: Style) -> Candidate:
    """Measures are worded to follow "The input with"."""
    measures = style.measure(probe.data.input)
    size = measures.size
    results = style.results_in(probe.data.answer) or [None]
    magnitudes = [_bounded(each if is_number(each) else _extent(each)) for each in results]
    magnitude = max(magnitudes)
    scores = {
        LARGEST_ANSWER: magnitude,
        "the smallest answer": -min(magnitudes),
        "the greatest size": size,
        "the least size": -size,
        "the most work for the reference": sum(probe.hits.values()),
        **{f"the most runs of line {line} of the reference": n for line, n in probe.hits.items()},
    }
    scores |= {name: _bounded(score) for name, score in measures.extremes.items()}
    return Candidate(Probe(probe.data, probe.seconds), size, _class_of(magnitude), scores)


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
