"""Record inputs, for mistakes that show only at extremes: a cap on a count, a narrow integer.

They come from the open cases and the generator, never from a hidden case, and depend on no
submission. Few diagnoses need them, so a process finds a problem's records when one first does.
"""

from collections.abc import Iterator, Sequence
from random import Random
from threading import Lock

from cachetools import LRUCache, cached

from problems.analysis.search.budget import Budget
from problems.analysis.search.explorer import Explorer
from problems.analysis.search.extremes import (
    GREATEST_SIZE,
    LARGEST_ANSWER,
    MOST_WORK,
    SMALLEST_ANSWER,
    Scored,
    best_by,
    climb,
)
from problems.analysis.search.prober import Probe
from problems.analysis.search.steady_prober import SteadyProber
from problems.analysis.visible_problem import LARGEST_SHOWN_BYTES, SMALL_BYTES, VisibleProblem

_MOST_SECONDS = 20
_REMEMBERED_PROBLEMS = 32
# Short inputs climb quickly, and longer ones start from what they found.
_STAGE_BYTES = (200, SMALL_BYTES, 12_000, LARGEST_SHOWN_BYTES)
_SCALES = (0.0, 0.002, 0.02, 0.1, 0.3, 1.0)
_INPUTS_A_SCALE = 8
# The work for each measure in each stage.
_CLIMBS = {
    GREATEST_SIZE: 80_000,
    LARGEST_ANSWER: 450_000,
    SMALLEST_ANSWER: 100_000,
    MOST_WORK: 100_000,
}
_FURTHER_WORK = 700_000


@cached(LRUCache(_REMEMBERED_PROBLEMS), key=lambda problem: problem.digest, lock=Lock())
def find_records(problem: VisibleProblem) -> list[Probe]:
    """The shortest first. Raises ProblemError if rules.py is broken."""
    assert problem.reference
    with SteadyProber(problem.task, problem.reference) as prober:
        records = {each.data.input: each for each in _records(problem, prober)}
    return sorted(records.values(), key=lambda each: len(each.data.input))


def _records(problem: VisibleProblem, prober: SteadyProber) -> Iterator[Probe]:
    budget = Budget(prober.meter, _MOST_SECONDS)
    widest = problem.explorer(prober, "records", LARGEST_SHOWN_BYTES)
    inputs = [data.input for data in problem.open_cases]
    inputs += [each for scale in _SCALES for each in widest.generate(scale, _INPUTS_A_SCALE)]
    found = [Scored.of(probe, problem.task.style) for probe in prober.probe(inputs, budget)]
    for most_bytes in _STAGE_BYTES:
        explorer = Explorer(prober, widest.variations, Random(widest.rng.random()), most_bytes)
        pool = [each for each in found if len(each.probe.data.input) <= most_bytes]
        for measure, work in _CLIMBS.items() if pool and prober.has_new_inputs else ():
            pool = _best([*pool, *climb(explorer, measure, _best(pool), budget.part(work))])
        found += pool
        yield from (each.probe for each in _best(pool))
        if most_bytes > 4 * max((len(each.probe.data.input) for each in found), default=most_bytes):
            break


def higher_answers(explorer: Explorer, records: Sequence[Probe], budget: Budget) -> list[Probe]:
    """Climbs on from the records, and gives the best. The answer is what solutions cap."""
    pool = _best([Scored.of(each, explorer.prober.task.style) for each in records])
    if pool:
        pool += climb(explorer, LARGEST_ANSWER, list(pool), budget.part(_FURTHER_WORK))
    return [each.probe for each in best_by(pool, LARGEST_ANSWER)]


def _best(pool: list[Scored]) -> list[Scored]:
    measures = sorted({measure for each in pool for measure in each.scores})
    best = [each for measure in measures for each in best_by(pool, measure)[:1]]
    best += best_by(pool, LARGEST_ANSWER)
    return list({each.probe.data.input: each for each in best}.values())
