"""Looks for one small change that makes a solution pass. It knows nothing of any one problem."""

import logging
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import replace
from itertools import islice

from problems.analysis.changes.change import Change
from problems.analysis.changes.listing import LANGUAGES as CHANGED_LANGUAGES
from problems.analysis.changes.listing import changes_to, is_readable
from problems.analysis.diagnosis.probe_set import ProbeSet, make_probe_set
from problems.analysis.line.benches import Bench, SessionBench, quickest_bench
from problems.analysis.line.confirming import Confirmation
from problems.analysis.line.effort import Effort
from problems.analysis.line.evidence import Evidence
from problems.analysis.line.findings import LineFindings, Mend
from problems.analysis.line.inputs import Inputs
from problems.analysis.line.ranking import plainness, rank
from problems.analysis.line.sifting import Sifting
from problems.analysis.visible_problem import VisibleProblem
from problems.definition.case import Case, CaseData
from problems.definition.solution import Solution
from problems.errors import ProblemError
from problems.grading.results import Verdict
from sandbox.errors import CompileError
from sandbox.execution.program import plain_source
from sandbox.languages import LANGUAGES

# No more changes than this ever meet a hidden case.
MOST_GRADED = 16
_LEADS = 5

logger = logging.getLogger(__name__)


def find_line(
    problem: VisibleProblem,
    cases: Sequence[Case],
    solution: Solution,
    verdict: Verdict,
    failing_inputs: Sequence[bytes] = (),
    probe_set_for: Callable[[VisibleProblem], ProbeSet] = make_probe_set,
) -> LineFindings:
    """`verdict` is the one that the solution got on `cases`, which include the hidden ones.

    Raises SandboxError if the judge is broken.
    """
    if solution.language not in CHANGED_LANGUAGES:
        return LineFindings()
    solution = replace(solution, source=plain_source(solution.source))
    if not (changes := changes_to(solution.source, solution.language)):
        return LineFindings()
    try:
        with _Search(problem, cases, solution, verdict) as search:
            return search.run(changes, failing_inputs, probe_set_for)
    except (ProblemError, CompileError) as error:
        # Its text may quote the problem's own code, so it is for the log alone.
        logger.warning("No line can be found: %s", error)
        return LineFindings(has_failed=True)


class _Search(ExitStack):
    def __init__(
        self, problem: VisibleProblem, cases: Sequence[Case], solution: Solution, verdict: Verdict
    ) -> None:
        super().__init__()
        self._problem, self._task, self._cases = problem, problem.task, cases
        self._solution, self._verdict = solution, verdict
        self._language = LANGUAGES[solution.language]
        self._effort = Effort(self._language)
        self._inputs = self.enter_context(Inputs(problem, solution.source, self._effort))

    def run(
        self,
        changes: Sequence[Change],
        failing_inputs: Sequence[bytes],
        probe_set_for: Callable[[VisibleProblem], ProbeSet],
    ) -> LineFindings:
        evidence = self._study(self._inputs.known(failing_inputs, probe_set_for))
        evidence.study(self._inputs.fresh([x.data.input for x in evidence.failures[:_LEADS]]))
        is_small = bool(evidence.failures)
        larger = self._inputs.larger()
        while not evidence.failures and (more := next(larger, None)) is not None:
            evidence.study(more)
        if not evidence.is_repeatable():
            return LineFindings()

        source, witnesses = self._solution.source, evidence.witnesses
        sifting = Sifting(source, evidence.bench, self._inputs, witnesses)
        survivors = sifting.survivors(
            rank(changes, evidence.statements, witnesses, is_small),
            lambda change: plainness(change, is_small),
        )
        confirmation = Confirmation(
            self._task, self._cases, self._solution, self._verdict, not evidence.failures
        )
        # The sifting goes on alike whatever the hidden cases say, unless they accept a change.
        for change in islice(survivors, MOST_GRADED):
            with self._effort.uncounted():
                if confirmation.is_mend(change.apply(source)):
                    return LineFindings(Mend.of(change, source), sifting.tried)
        return LineFindings(None, sifting.tried)

    def _study(self, known: Sequence[CaseData]) -> Evidence:
        """On the quickest bench that runs this solution as the grader does."""
        reference = self._metered_reference()

        def start(bench: Bench) -> Evidence:
            self.enter_context(bench)
            return Evidence(self._solution.source, self._verdict, bench, self._inputs, reference)

        quick = start(quickest_bench(self._task, self._language, self._effort))
        quick.study(known)
        if quick.image and (not quick.failures or quick.has_answers):
            return quick
        # It may be the bench's fault, as when a program reads its input in an unusual way.
        ordinary = start(SessionBench(self._task, self._language, self._effort))
        if quick.image:
            first = quick.failures[0]
            ordinary.study([first.data])
            if all(each.run.answer == first.run.answer for each in ordinary.witnesses):
                return quick
        ordinary.study(known[: _LEADS * 4])
        return ordinary

    def _metered_reference(self) -> tuple[Bench, bytes] | None:
        reference = self._problem.reference
        if reference is None or LANGUAGES[reference.language].metering is None:
            return None
        if not is_readable(reference.source, reference.language):
            return None
        bench = quickest_bench(self._task, LANGUAGES[reference.language], self._effort)
        (image,) = self.enter_context(bench).compile([plain_source(reference.source)])
        return (bench, image) if image else None
