"""Looks for a valid input on which a solution fails, trying small ones first."""

from collections.abc import Container, Sequence

from problems.analysis.search.explorer import Explorer
from problems.analysis.search.prober import ANY_FAILURE, Failure, Probe
from problems.analysis.search.runners import Runner
from problems.analysis.slicing import Deadline
from problems.grading.results import Verdict

# What `size` means differs: 0.001 is the smallest board, but an array of a hundred.
_SCALES = (0.0002, 0.002, 0.06, 0.12, 0.02, 0.2, 0.4, 1.0)
_ROUND_INPUTS = 60
_MOST_PARENTS = 300


def find_failure(
    explorer: Explorer,
    runner: Runner,
    seeds: Sequence[Probe],
    deadline: Deadline,
    is_patient: bool = False,
    wanted: Container[Verdict] = ANY_FAILURE,
) -> Failure | None:
    """Tries the seeds, then the generator's inputs and changes to both. It does not shrink.

    Unless `is_patient`, a solution that is far slower than the reference counts as hanging.
    """
    prober = explorer.prober
    if failure := prober.first_of(wanted, runner, seeds, deadline, is_patient):
        return failure
    parents = [seed.data.input for seed in seeds]
    tried = set(map(hash, parents))
    while prober.has_new_inputs and not deadline.has_passed:
        for scale in _SCALES:
            inputs = explorer.generate(scale, _ROUND_INPUTS)
            inputs += explorer.change(parents, _ROUND_INPUTS)
            inputs = sorted((each for each in inputs if hash(each) not in tried), key=len)
            tried.update(map(hash, inputs))
            probes = prober.probe(inputs, deadline)
            if failure := prober.first_of(wanted, runner, probes, deadline, is_patient):
                return failure
            if deadline.has_passed:
                break
            # One for each answer, since most inputs of a kind tend to share a dull one.
            unlike = {probe.data.answer: probe.data.input for probe in reversed(probes)}
            parents = [*parents, *list(unlike.values())[-8:]][-_MOST_PARENTS:]
    return None
