"""What a solution does on a probe, in a form that compares across languages.

A behaviour is one of the words below, or else the wrong answer as JSON.
"""

import json
from collections.abc import Iterator, Sequence

from problems.analysis.diagnosis.findings import SIGNS_OF_A_HANG
from problems.analysis.search.prober import Probe, Prober
from problems.analysis.search.runners import Runner
from problems.analysis.slicing import Deadline
from problems.errors import InvalidInputError
from problems.grading.results import Verdict
from problems.styles.comparison import Comparison, is_same
from sandbox.execution.outcome import Ending, Outcome

RIGHT, CRASHES, HANGS = "right", "crashes", "hangs"
# Such as a value of another type. Each language says so in words of its own.
BAD_VALUE = "returns what cannot be written down"
# Faults in the nodes that were returned, each by the words that every driver has for it.
NODE_FAULTS = (
    "was returned is the original",
    "of the input: the original",
    "is not one of the nodes of",
    "reaches one node twice",
    "once each, but",
    "Return node 1 of the copy",
    "points outside the returned list",
    "The original list is left changed",
)
NO_ANSWER = (CRASHES, HANGS, BAD_VALUE, *NODE_FAULTS)

_BATCH_SECONDS = 0.5
_LONGEST_ANSWER = 8000
# A solution counts as hanging after the first figure plus the second times the reference's time.
_PATIENCE = 0.05, 200
_SHORT_PATIENCE = 0.002, 20
_HANGS_AT_FULL_PATIENCE = 2


class Observer:
    """Watches one solution. Once that is known to hang, it waits less for each further hang."""

    def __init__(self, prober: Prober, runner: Runner) -> None:
        self._prober, self._runner = prober, runner
        self._hangs = 0

    def step(self, probes: Sequence[Probe]) -> list[str]:
        """The behaviours on the first probes: at least one, and none after a costly failure."""
        least, factor = _PATIENCE if self._hangs < _HANGS_AT_FULL_PATIENCE else _SHORT_PATIENCE
        patience = [least + factor * probe.seconds for probe in probes]
        cases = [probe.data for probe in probes]
        outcomes = self._runner.run([data.input for data in cases], patience, _BATCH_SECONDS)
        behaviours = list(
            map(self._describe, self._prober.compare(cases, outcomes), probes, outcomes)
        )
        self._hangs += behaviours.count(HANGS)
        return behaviours

    def observe(self, probes: Sequence[Probe], deadline: Deadline) -> Iterator[tuple[Probe, str]]:
        while probes and not deadline.has_passed:
            behaviours = self.step(probes)
            yield from zip(probes, behaviours, strict=False)
            probes = probes[len(behaviours) :]

    def _describe(self, verdict: Verdict, probe: Probe, outcome: Outcome) -> str:
        if verdict is Verdict.ACCEPTED:
            return RIGHT
        if verdict is not Verdict.WRONG_ANSWER:
            return HANGS if verdict in SIGNS_OF_A_HANG else CRASHES
        if outcome.ending is Ending.BAD_VALUE:
            return next((each for each in NODE_FAULTS if each in outcome.error), BAD_VALUE)
        try:
            task, answer = self._prober.task, self._prober.answer_of(probe.data.input, outcome)
            text = task.style.gist_of(answer, task.comparison)
        except InvalidInputError:
            text = outcome.answer.decode(errors="replace")
        # With the space, no solution can pass its answer off as one of the words.
        return f" {text[:_LONGEST_ANSWER]}"


def are_alike(one: str, other: str, comparison: Comparison) -> bool:
    if one == other or comparison.mode == "exact":
        return one == other
    try:
        return is_same(json.loads(one), json.loads(other), comparison)
    except (ValueError, TypeError, RecursionError):
        return False


def verdict_of(behaviour: str) -> Verdict:
    named = {
        RIGHT: Verdict.ACCEPTED,
        CRASHES: Verdict.RUNTIME_ERROR,
        HANGS: Verdict.TIME_LIMIT_EXCEEDED,
    }
    return named.get(behaviour, Verdict.WRONG_ANSWER)
