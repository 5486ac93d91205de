"""The shared explorer, held to inputs of a size that is worth showing."""

from random import Random

from problems.analysis.diagnosis.visible_problem import Material
from problems.analysis.search.bench import Bench, Probe
from problems.analysis.search.explorer import Explorer, study_problem
from problems.styles.varying.shapes import Shape, unfold
from problems.styles.varying.simpler import complexity

SMALL_BYTES = 2048


class BoundedExplorer(Explorer):
    """Its seeds are its own, so the generator gives it none of the problem's generated cases."""

    def __init__(self, bench: Bench, material: Material, purpose: str, most_bytes: int) -> None:
        inputs = [data.input for data in material.open_cases]
        vocabulary = study_problem(bench, inputs, bench.reference.source)
        super().__init__(bench, vocabulary, Random(f"diagnosis/{purpose}"))
        self._most_bytes = most_bytes

    def generate(self, scale: float, count: int, seconds: float) -> list[bytes]:
        made = super().generate(scale, count, seconds)
        return [each for each in made if len(each) <= self._most_bytes]

    def admit(self, arguments: list[Shape]) -> bytes | None:
        case_input = super().admit(arguments)
        return case_input if case_input and len(case_input) <= self._most_bytes else None

    def complexity(self, probe: Probe) -> tuple[int, int, float]:
        return complexity(unfold(probe.data.input, self.bench.signature), self.vocabulary)
