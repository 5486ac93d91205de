"""Diagnoses one solution. It knows nothing of the database, the queue or any one problem."""

import logging
import math
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import cached_property

from problems.analysis.diagnosis.behaviour import Observer, failures_like
from problems.analysis.diagnosis.findings import SIGNS_OF_A_HANG, Counterexample, Findings
from problems.analysis.diagnosis.matching import Matching
from problems.analysis.diagnosis.probe_set import ProbeSet, make_probe_set
from problems.analysis.diagnosis.proposals import (
    FOLLOWED_BYTES,
    is_followed_by_hand,
    simpler_than,
    small_explorer,
)
from problems.analysis.diagnosis.records import find_records
from problems.analysis.search.budget import Budget
from problems.analysis.search.counterexample import find_failure
from problems.analysis.search.explorer import Explorer
from problems.analysis.search.prober import ANY_FAILURE, Failure
from problems.analysis.search.runners import Runner
from problems.analysis.search.shrinking import shrink
from problems.analysis.search.steady_prober import SteadyProber
from problems.analysis.visible_problem import LARGEST_SHOWN_BYTES, VisibleProblem
from problems.definition.case import Case
from problems.definition.solution import Solution
from problems.errors import ProblemError
from problems.grading.results import Verdict
from problems.grading.trial import try_case
from sandbox.errors import CompileError
from sandbox.execution.session import Session

# A backstop in CPU time, for code that is costly. Counted work ends most in a thirtieth of it.
_MOST_SECONDS = 15
_PATIENT_SECONDS, _PATIENT_SECONDS_AFTER_A_TIMEOUT = 4, 1
_SEARCH_WORK, _SEARCH_WORK_AFTER_A_TIMEOUT = 1_500_000, 150_000
_SPARES_WORK, _RECORDS_WORK = 120_000, 2_000_000
_SHRINKING_WORK, _SHRINKING_WORK_A_BYTE, _MOST_SHRINKING_WORK = 600_000, 400, 5_000_000
_TINY_SIZE, _RESTARTS_WORK = 16, 250_000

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
        with SteadyProber(problem.task, problem.reference) as prober:
            if not (problem.open_cases or prober.rules.has("generate")):
                return Findings()
            probe_set = probe_set_for(problem)
            with prober.start(solution) as runner:
                return _Diagnosis(problem, probe_set, prober, runner, verdict).run()
    except (ProblemError, CompileError) as error:
        # Its text may quote the problem's own code, so it is for the log alone.
        logger.warning("There can be no diagnosis: %s", error)
        return Findings()


class _Diagnosis:
    def __init__(
        self,
        problem: VisibleProblem,
        probe_set: ProbeSet,
        prober: SteadyProber,
        runner: Runner,
        verdict: Verdict,
    ) -> None:
        self._problem, self._probe_set = problem, probe_set
        self._prober, self._runner = prober, runner
        self._wanted = failures_like(verdict)
        # On a large input a solution may be merely slow. Only a small one shows an endless loop.
        self._is_past_a_limit = verdict in SIGNS_OF_A_HANG
        self._most_bytes = FOLLOWED_BYTES if self._is_past_a_limit else LARGEST_SHOWN_BYTES
        self._whole = Budget(prober.meter, _MOST_SECONDS)
        prober.remember([*probe_set.probes, *probe_set.spares])

    def run(self) -> Findings:
        matching = Matching(self._problem, self._probe_set, Observer(self._prober, self._runner))
        budget = self._budget(math.inf)
        if trap := matching.run(budget):
            if found := self._confirm(self._most_telling(matching.failures())):
                return Findings(found, trap, self._problem.explanations[trap])
            return self._without_hangs(matching.failures())
        matching.seek(self._wanted, self._most_bytes, budget)
        failures = matching.failures()
        failure = self._most_telling(failures) if failures else self._search()
        if failure is None:
            return Findings()
        found = self._show(self._shrink(failure))
        return Findings(found) if found else self._without_hangs(failures or [failure])

    def _most_telling(self, failures: Sequence[Failure]) -> Failure:
        """One that fails as the submission did explains its verdict best."""
        return min(failures, key=lambda each: each.verdict not in self._wanted)

    def _without_hangs(self, failures: Sequence[Failure]) -> Findings:
        """For when the grader passed the input: the code is only slow, or is not repeatable."""
        failure = next((each for each in failures if each.verdict not in SIGNS_OF_A_HANG), None)
        probes = [x for x in self._probe_set.probes if len(x.data.input) <= self._most_bytes]
        starts_slowly = failures[0].probe in probes[:1]
        if failure is None and (starts_slowly or not self._is_past_a_limit):
            seconds = (
                _PATIENT_SECONDS_AFTER_A_TIMEOUT if self._is_past_a_limit else _PATIENT_SECONDS
            )
            budget = self._whole.part(_SEARCH_WORK, seconds)
            failure = self._prober.first_failure(self._runner, probes, budget, is_patient=True)
        return Findings(self._show(failure) if failure else None)

    def _search(self) -> Failure | None:
        """For code that is right on every probe."""
        prober, runner, probe_set = self._prober, self._runner, self._probe_set
        given = [x.input for x in self._problem.open_cases if len(x.input) <= self._most_bytes]
        budget = self._budget(_SEARCH_WORK)
        seeds = prober.probe(given, budget)
        if failure := prober.first_failure(runner, seeds, budget):
            return failure
        if failure := prober.first_failure(runner, probe_set.spares, self._budget(_SPARES_WORK)):
            return failure
        if self._is_past_a_limit:
            budget = self._budget(_SEARCH_WORK_AFTER_A_TIMEOUT)
            return find_failure(self._explorer, runner, seeds, budget)
        # On inputs as large as these, a timeout would only show that the code is slow too.
        wanted = ANY_FAILURE.difference(SIGNS_OF_A_HANG)
        seconds_left, records = self._whole.seconds_left, find_records(self._problem)
        # It must not matter whether this process had them already.
        self._whole = Budget(prober.meter, seconds_left)
        failure = prober.first_of(wanted, runner, records, self._budget(_RECORDS_WORK), True)
        budget = self._budget(_SEARCH_WORK)
        return failure or find_failure(self._explorer, runner, seeds, budget, wanted=wanted)

    def _shrink(self, failure: Failure) -> Failure:
        explorer, runner, wanted = self._explorer, self._runner, failures_like(failure.verdict)
        spares = simpler_than(failure.probe, self._probe_set.spares, explorer.variations.complexity)
        failure = (
            self._prober.first_of(wanted, runner, spares, self._budget(_SPARES_WORK)) or failure
        )
        more = (
            0 if self._is_past_a_limit else _SHRINKING_WORK_A_BYTE * len(failure.probe.data.input)
        )
        budget = self._budget(min(_SHRINKING_WORK + more, _MOST_SHRINKING_WORK))
        failure = shrink(explorer, runner, failure, budget, wanted, rounds=0)
        if self._problem.task.style.measure(failure.probe.data.input).size <= _TINY_SIZE:
            return failure
        return shrink(explorer, runner, failure, budget.part(_RESTARTS_WORK), wanted, rounds=2)

    def _show(self, failure: Failure) -> Counterexample | None:
        """With no name to go with it, a large input tells nothing about a timeout."""
        is_timeout = self._is_past_a_limit or failure.verdict in SIGNS_OF_A_HANG
        if is_timeout and not is_followed_by_hand(failure.probe, self._problem.task.style):
            return None
        return self._confirm(failure)

    def _confirm(self, failure: Failure) -> Counterexample | None:
        """What Run would show for this input, unless it passes under the problem's real limits."""
        task, data = self._prober.task, failure.probe.data
        # A used session tries again in a new sandbox when time runs out, and so would wait twice.
        session = None if failure.verdict in SIGNS_OF_A_HANG else self._runner.session
        with ExitStack() as stack:
            session = session or stack.enter_context(Session(self._runner.program, task.limits))
            trial = try_case(self._prober.rules, session, Case("counterexample", data))
        if trial.verdict is Verdict.ACCEPTED:
            return None
        return Counterexample.of(trial)

    @cached_property
    def _explorer(self) -> Explorer:
        return small_explorer(self._prober, self._probe_set.examples, "search", self._most_bytes)

    def _budget(self, work: float) -> Budget:
        """A step may use half of the time that is left."""
        return self._whole.part(work, self._whole.seconds_left / 2)
