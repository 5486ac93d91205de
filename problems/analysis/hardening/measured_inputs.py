"""What sets one input apart from another: its niche, and the measures by which it is extreme."""

import json
import math
from dataclasses import dataclass, field

from problems.analysis.search.bench import Probe
from problems.styles.varying.shapes import Shape, is_number, leaves, size_of, unfold
from sandbox.languages.signature import Signature

LARGEST_ANSWER = "the largest answer"
_EXACT_CLASSES = 4
# Above this, the larger of two doubles is no more telling, and sums of them would overflow.
_HUGE = 1e100


@dataclass
class Specimen:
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
    def niche(self) -> str:
        return f"{self.size_class}/{self.answer_class}"


def examine(probe: Probe, signature: Signature) -> Specimen:
    """Measures are worded to follow "The input with"."""
    arguments = unfold(probe.data.input, signature)
    size = size_of(arguments)
    answer = json.loads(probe.data.answer)
    magnitude = _bounded(answer if is_number(answer) else _extent(answer))
    scores = {
        LARGEST_ANSWER: magnitude,
        "the smallest answer": -magnitude,
        "the greatest size": size,
        "the least size": -size,
        "the most work for the reference": sum(probe.hits.values()),
        **{f"the most runs of line {line} of the reference": n for line, n in probe.hits.items()},
    }
    for parameter, shape in zip(signature.parameters, arguments, strict=True):
        scores |= _extremes(parameter.name, shape)
    return Specimen(Probe(probe.data, probe.seconds), size, _class_of(magnitude), scores)


def _extremes(name: str, shape: Shape) -> dict[str, float]:
    cells, scores = leaves(shape), {}
    if isinstance(shape, list):
        scores[f"the longest {name}"] = float(len(shape))
        scores[f"the shortest {name}"] = -len(shape)
    if cells and is_number(cells[0]):
        scores[f"the highest value in {name}"] = _bounded(max(cells))
        scores[f"the lowest value in {name}"] = -_bounded(min(cells))
    return scores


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
