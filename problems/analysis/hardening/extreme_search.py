"""A round of the search for extremes: the largest answer, the most work, and so on.

Only the reference runs, so it gets much further in a round than the search for kills does.
"""

from problems.analysis.hardening.candidates import Candidate
from problems.analysis.hardening.context import Context
from problems.analysis.hardening.pool import admit, keep_best
from problems.analysis.hardening.state import Hardening
from problems.analysis.search.explorer import Explorer
from problems.analysis.search.extremes import LARGEST_ANSWER, best_by, climb
from problems.analysis.slicing import Deadline

_ROUND_SECONDS = 0.4
# The answer is what solutions cap, overflow and give up on, so it is pushed the hardest.
_ANSWER_WEIGHT = 12


def search_for_extremes(context: Context, state: Hardening) -> None:
    def run(explorer: Explorer, measure: str) -> tuple[list[Candidate], int]:
        found = list(climb(explorer, measure, state.pool, Deadline(_ROUND_SECONDS)))
        return keep_best(found, ()), len(found)

    measures = sorted({measure for each in state.pool for measure in each.scores})
    weights = [_weight_of(state, measure) for measure in measures]
    chosen = context.rng.choices(measures, weights, k=context.workers)
    before = {measure: best_by(state.pool, measure)[0].scores[measure] for measure in chosen}
    for measure, (found, count) in zip(chosen, context.map(run, chosen), strict=True):
        admit(state, found)
        state.inputs_tried += count
        has_risen = best_by(state.pool, measure)[0].scores[measure] > before[measure]
        state.fruitless_climbs[measure] = (
            0 if has_risen else state.fruitless_climbs.get(measure, 0) + 1
        )


def _weight_of(state: Hardening, measure: str) -> float:
    fruitless = state.fruitless_climbs.get(measure, 0)
    if measure == LARGEST_ANSWER:
        return _ANSWER_WEIGHT / (1 + fruitless / 4)
    return 1 / (1 + fruitless) ** 2
