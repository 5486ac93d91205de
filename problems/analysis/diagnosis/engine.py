"""Diagnoses one solution. It knows nothing of the database, the queue or any one problem."""

import logging
from collections.abc import Callable, Sequence
from contextlib import ExitStack

from problems.analysis.diagnosis.behaviour import HANGS, NO_ANSWER, Observer, are_alike
from problems.analysis.diagnosis.findings import SIGNS_OF_A_HANG, Counterexample, Findings
from problems.analysis.diagnosis.matching import Matching
from problems.analysis.diagnosis.probe_set import ProbeSet, make_probe_set
from problems.analysis.search.counterexample import find_failure
from problems.analysis.search.prober import Failure, Probe, Prober
from problems.analysis.search.runners import Runner
from problems.analysis.search.shrinking import shrink
from problems.analysis.slicing import Deadline
from problems.analysis.visible_problem import (
    LARGEST_SHOWN_BYTES,
    SMALL_BYTES,
    VisibleProblem,
)
from problems.definition.case import Case
from problems.definition.solution import Solution
from problems.errors import ProblemError
from problems.grading.results import Verdict
from problems.grading.rules import Rules
from problems.grading.trial import try_case
from sandbox.errors import CompileError
from sandbox.execution.session import Session

# No step starts after this. Most diagnoses take a tenth of it.
MOST_SECONDS = 15
_MATCHING_SECONDS = 10
_SEARCH_SECONDS = 2.5
_SHRINKING_SECONDS, _LONG_SHRINKING_SECONDS = 0.7, 1.5
_TINY_BYTES = 60
_NEIGHBOURS = 60

logger = logging.getLogger(__name__)


def diagnose(
    problem: VisibleProblem,
    solution: Solution,
    verdict: Verdict,
    probe_set_for: Callable[[VisibleProblem], ProbeSet] = make_probe_set,
) -> Findings:
    """`verdict` is the one that the solution got. Raises SandboxError if the judge is broken."""
    if problem.reference is None:
        return Findings()
    try:
        with Prober(problem.task, problem.reference) as prober:
            if not (problem.open_cases or prober.rules.has("generate")):
                return Findings()
            probe_set = probe_set_for(problem)
            with prober.start(solution) as runner:
                return _Diagnosis(problem, prober, runner, verdict).run(probe_set)
    except (ProblemError, CompileError) as error:
        # Its text may quote the problem's own code, so it is for the log alone.
        logger.warning("There can be no diagnosis: %s", error)
        return Findings()


class _Diagnosis:
    def __init__(
        self, problem: VisibleProblem, prober: Prober, runner: Runner, verdict: Verdict
    ) -> None:
        self._problem, self._prober, self._runner = problem, prober, runner
        self._deadline = Deadline(MOST_SECONDS)
        self._learner = Observer(prober, runner)
        self._verdict = _kind_of(verdict)
        # On a large input a solution may be merely slow. Only a small one shows an endless loop.
        self._most_bytes = SMALL_BYTES if verdict in SIGNS_OF_A_HANG else LARGEST_SHOWN_BYTES
        self._explorer = problem.explorer(prober, "search", self._most_bytes)

    def run(self, probe_set: ProbeSet) -> Findings:
        matching = Matching(self._problem, probe_set, self._learner)
        matches = matching.run(self._within(_MATCHING_SECONDS))
        # One that fails as the submission did explains its verdict best.
        failures = sorted(matching.failures(), key=lambda each: each.verdict is not self._verdict)
        failure = failures[0] if failures else self._search([], is_patient=False)
        if failure is None:
            return Findings()
        for match in matches:
            may_hang = match.trap in matching.traps_that_hang
            lead = self._shared_failure(
                failure, self._prober.start_trusted(match.solution), may_hang
            )
            if lead and (found := self._confirm(lead)):
                return Findings(found, match.trap, self._problem.explanations[match.trap])
        if found := self._confirm(self._shrink(failure, self._runner)):
            return Findings(found)
        return self._search_again(failure, probe_set.probes)

    def _shared_failure(self, failure: Failure, of_trap: Runner, may_hang: bool) -> Failure | None:
        """A small failure on which, and near which, the learner's code does what the trap's does.

        The trap's explanation is shown beside this input, so it must be true of it.
        """
        # Shrinks with the trap's solution, which is quicker, above all if a failure ends a sandbox.
        smallest = self._shrink(failure, of_trap)
        seconds = self._deadline.seconds_left
        near = self._explorer.change([smallest.probe.data.input], _NEIGHBOURS, seconds)
        probes = self._prober.probe([x for x in near if len(x) <= SMALL_BYTES], self._deadline)
        seen = Observer(self._prober, of_trap).observe([smallest.probe, *probes], self._deadline)
        # Hangs and crashes have been sampled already.
        answered = [(probe, behaviour) for probe, behaviour in seen if behaviour not in NO_ANSWER]
        theirs = self._learner.observe([probe for probe, _ in answered], self._deadline)
        for (probe, expected), (_, actual) in zip(answered, theirs, strict=False):
            if may_hang and actual == HANGS:
                return failure if probe is smallest.probe else smallest
            if not are_alike(actual, expected, self._problem.task.comparison):
                return None
        return None if self._deadline.has_passed else smallest

    def _search_again(self, first: Failure, probes: Sequence[Probe]) -> Findings:
        """For when the grader passed `first`: the solution is only slow, or is not repeatable."""
        is_hang = first.verdict in SIGNS_OF_A_HANG
        # Slowness grows with size, so the largest probes are the likeliest to pass the limit.
        seeds = probes[::-1] if self._verdict is Verdict.TIME_LIMIT_EXCEEDED else probes
        failure = self._search(seeds, is_patient=True) if is_hang else first
        return Findings(self._confirm(failure) if failure else None)

    def _search(self, probes: Sequence[Probe], is_patient: bool) -> Failure | None:
        deadline = self._within(_SEARCH_SECONDS)
        if deadline.has_passed:
            return None
        given = [data.input for data in self._problem.open_cases]
        seeds = self._prober.probe([x for x in given if len(x) <= self._most_bytes], deadline)
        return find_failure(self._explorer, self._runner, [*probes, *seeds], deadline, is_patient)

    def _shrink(self, failure: Failure, runner: Runner) -> Failure:
        is_tiny = len(failure.probe.data.input) <= _TINY_BYTES
        deadline = self._within(_SHRINKING_SECONDS if is_tiny else _LONG_SHRINKING_SECONDS)
        smallest = shrink(self._explorer, runner, failure, deadline)
        return smallest if _kind_of(smallest.verdict) is _kind_of(failure.verdict) else failure

    def _confirm(self, failure: Failure) -> Counterexample | None:
        """What Run would show for this input, unless it passes under the problem's real limits."""
        task, data = self._prober.task, failure.probe.data
        # A used session tries again in a new sandbox when time runs out, and so would wait twice.
        session = None if failure.verdict in SIGNS_OF_A_HANG else self._runner.session
        with ExitStack() as stack, Rules(task) as rules:
            session = session or stack.enter_context(Session(self._runner.program, task.limits))
            trial = try_case(rules, session, Case("counterexample", data))
        if trial.verdict is Verdict.ACCEPTED:
            return None
        return Counterexample.of(trial)

    def _within(self, seconds: float) -> Deadline:
        return Deadline(min(seconds, self._deadline.seconds_left))


def _kind_of(verdict: Verdict) -> Verdict:
    """All signs of a hang count as one."""
    return Verdict.TIME_LIMIT_EXCEEDED if verdict in SIGNS_OF_A_HANG else verdict
