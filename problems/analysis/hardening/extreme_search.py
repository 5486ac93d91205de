"""A round of the search for extremes: the largest answer, the most work, and so on.

It runs the reference alone, so it gets through many more generations than a hunt does.
"""

from problems.analysis.hardening.context import Workshop
from problems.analysis.hardening.measured_inputs import LARGEST_ANSWER, Specimen, examine
from problems.analysis.hardening.mutant_search import choose_scale
from problems.analysis.hardening.pool import admit, champions
from problems.analysis.hardening.state import Hardening
from problems.analysis.search.explorer import Explorer
from problems.analysis.slicing import Deadline

_ROUND_SECONDS = 0.4
_GENERATION_SECONDS = 0.01
_CHILDREN = 40
_PARENTS = 4
_GENERATOR_SHARE = 0.3
# The answer is what solutions cap, overflow and give up on, so it is pushed the hardest.
_ANSWER_WEIGHT = 12


def climb(shop: Workshop, state: Hardening) -> None:
    def run(explorer: Explorer, measure: str) -> tuple[list[Specimen], int]:
        return _climb(explorer, measure, state.pool)

    measures = sorted({measure for each in state.pool for measure in each.scores})
    weights = [_promise(state, measure) for measure in measures]
    chosen = shop.rng.choices(measures, weights, k=shop.workers)
    before = {measure: _leaders(state.pool, measure)[0].scores[measure] for measure in chosen}
    for measure, (found, count) in zip(chosen, shop.map(run, chosen), strict=True):
        admit(state, found)
        state.inputs_tried += count
        has_risen = _leaders(state.pool, measure)[0].scores[measure] > before[measure]
        state.fruitless_climbs[measure] = (
            0 if has_risen else state.fruitless_climbs.get(measure, 0) + 1
        )


def _promise(state: Hardening, measure: str) -> float:
    fruitless = state.fruitless_climbs.get(measure, 0)
    if measure == LARGEST_ANSWER:
        return _ANSWER_WEIGHT / (1 + fruitless / 4)
    return 1 / (1 + fruitless) ** 2


def _leaders(specimens: list[Specimen], measure: str) -> list[Specimen]:
    """The best first, and of equals the newest."""
    scored = [each for each in reversed(specimens) if measure in each.scores]
    return sorted(scored, key=lambda each: -each.scores[measure])[:_PARENTS]


def _climb(explorer: Explorer, measure: str, pool: list[Specimen]) -> tuple[list[Specimen], int]:
    rng, bench, deadline = explorer.rng, explorer.bench, Deadline(_ROUND_SECONDS)
    leaders, found = _leaders(pool, measure), []
    while not deadline.has_passed:
        inputs = []
        if rng.random() < _GENERATOR_SHARE or not explorer.may_change:
            scale = rng.choice([1.0, choose_scale(rng)])
            inputs = explorer.generate(scale, _CHILDREN, _GENERATION_SECONDS)
        parents = [each.probe.data.input for each in [*leaders, *leaders[:1] * 2, rng.choice(pool)]]
        inputs = inputs or explorer.change(parents, _CHILDREN, _GENERATION_SECONDS)
        children = [examine(probe, bench.task.style) for probe in bench.probe(inputs, deadline)]
        leaders = _leaders([*reversed(leaders), *children], measure)
        found += children
    return champions(found, ()), len(found)
