"""The shared explorer, held to inputs of a size that is worth showing."""

from random import Random

from problems.analysis.diagnosis.visible_problem import Material
from problems.analysis.search.bench import Bench, Probe
from problems.analysis.search.explorer import Explorer, study_problem

SMALL_BYTES = 2048


class BoundedExplorer(Explorer):
    """Its seeds are its own, so the generator gives it none of the problem's generated cases."""

    def __init__(self, bench: Bench, material: Material, purpose: str, most_bytes: int) -> None:
        inputs = [data.input for data in material.open_cases]
        variations = study_problem(bench, inputs, bench.reference.source)
        super().__init__(bench, variations, Random(f"diagnosis/{purpose}"), most_bytes)

    def complexity(self, probe: Probe) -> tuple[int, int, float]:
        return self.variations.complexity(probe.data.input)
