"""A round of the search for extremes: the largest answer, the most work, and so on.

It is hill climbing: the best inputs are changed, and the best of the results are changed again.
Only the reference runs, so it gets much further in a round than the search for kills does.
"""

from problems.analysis.hardening.candidates import LARGEST_ANSWER, Candidate, candidate_of
from problems.analysis.hardening.context import Context
from problems.analysis.hardening.mutant_search import choose_scale
from problems.analysis.hardening.pool import admit, keep_best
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


def search_for_extremes(context: Context, state: Hardening) -> None:
    def run(explorer: Explorer, measure: str) -> tuple[list[Candidate], int]:
        return _improve(explorer, measure, state.pool)

    measures = sorted({measure for each in state.pool for measure in each.scores})
    weights = [_weight_of(state, measure) for measure in measures]
    chosen = context.rng.choices(measures, weights, k=context.workers)
    before = {measure: _best_by(state.pool, measure)[0].scores[measure] for measure in chosen}
    for measure, (found, count) in zip(chosen, context.map(run, chosen), strict=True):
        admit(state, found)
        state.inputs_tried += count
        has_risen = _best_by(state.pool, measure)[0].scores[measure] > before[measure]
        state.fruitless_climbs[measure] = (
            0 if has_risen else state.fruitless_climbs.get(measure, 0) + 1
        )


def _weight_of(state: Hardening, measure: str) -> float:
    fruitless = state.fruitless_climbs.get(measure, 0)
    if measure == LARGEST_ANSWER:
        return _ANSWER_WEIGHT / (1 + fruitless / 4)
    return 1 / (1 + fruitless) ** 2


def _best_by(candidates: list[Candidate], measure: str) -> list[Candidate]:
    """The best first, and of equals the newest."""
    scored = [each for each in reversed(candidates) if measure in each.scores]
    return sorted(scored, key=lambda each: -each.scores[measure])[:_PARENTS]


def _improve(
    explorer: Explorer, measure: str, pool: list[Candidate]
) -> tuple[list[Candidate], int]:
    rng, prober, deadline = explorer.rng, explorer.prober, Deadline(_ROUND_SECONDS)
    best, found = _best_by(pool, measure), []
    while not deadline.has_passed:
        inputs = []
        if rng.random() < _GENERATOR_SHARE or not explorer.may_change:
            scale = rng.choice([1.0, choose_scale(rng)])
            inputs = explorer.generate(scale, _CHILDREN, _GENERATION_SECONDS)
        parents = [each.probe.data.input for each in [*best, *best[:1] * 2, rng.choice(pool)]]
        inputs = inputs or explorer.change(parents, _CHILDREN, _GENERATION_SECONDS)
        children = [
            candidate_of(probe, prober.task.style) for probe in prober.probe(inputs, deadline)
        ]
        best = _best_by([*reversed(best), *children], measure)
        found += children
    return keep_best(found, ()), len(found)
