"""What a solution does on a probe, in a form that compares across languages.

A behaviour is one of the words below, or else the wrong answer as JSON.
"""

import json
import math
from collections.abc import Iterator, Sequence

from problems.analysis.diagnosis.findings import SIGNS_OF_A_HANG
from problems.analysis.search.budget import Budget
from problems.analysis.search.prober import Failure, Probe
from problems.analysis.search.runners import Runner
from problems.analysis.search.steady_prober import Sighting, SteadyProber
from problems.analysis.search.steps import STILL_DESCENDING
from problems.errors import InvalidInputError
from problems.grading.results import Verdict
from problems.styles.comparison import Comparison, is_same
from sandbox.execution.outcome import Ending, Outcome

RIGHT, CRASHES, HANGS = "right", "crashes", "hangs"
# Of a trap's solution only. The first ends as a crash or as a hang, by the size of the stack.
RECURSES, UNKNOWN = "recurses without end", "was not waited for"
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
NO_ANSWER = (CRASHES, HANGS, RECURSES, UNKNOWN, BAD_VALUE, *NODE_FAULTS)

_LONGEST_ANSWER = 8000


class Observer:
    """Watches one solution, and remembers what it did. A hang counts after a second look.

    Past `most_second_looks`, whatever is not done at a glance is UNKNOWN.
    """

    def __init__(
        self, prober: SteadyProber, runner: Runner, most_second_looks: float = math.inf
    ) -> None:
        self.runner = runner
        self.seen: dict[bytes, str] = {}
        self._prober, self._second_looks = prober, most_second_looks

    def observe(self, probes: Sequence[Probe], budget: Budget) -> Iterator[tuple[Probe, str]]:
        """In order, as they are asked for. Only the budget's backstop ends it early."""
        new = {each.data.input: each for each in probes if each.data.input not in self.seen}
        sightings = self._prober.glance(self.runner, list(new.values()), budget)
        for probe in probes:
            if probe.data.input not in self.seen:
                if (sighting := next(sightings, None)) is None:
                    return
                self.seen[probe.data.input] = self._settle(sighting)
            yield probe, self.seen[probe.data.input]

    def _settle(self, sighting: Sighting) -> str:
        if sighting.outcome.ending is Ending.OUT_OF_TIME:
            if self._second_looks < 1:
                return UNKNOWN
            self._second_looks -= 1
            sighting = self._prober.look_again(self.runner, sighting.probe)
        return self._describe(sighting.verdict, sighting.probe, sighting.outcome)

    def _describe(self, verdict: Verdict, probe: Probe, outcome: Outcome) -> str:
        if verdict is Verdict.ACCEPTED:
            return RIGHT
        if verdict in SIGNS_OF_A_HANG:
            return RECURSES if outcome.error == STILL_DESCENDING else HANGS
        if verdict is not Verdict.WRONG_ANSWER:
            return CRASHES
        if outcome.ending is Ending.BAD_VALUE:
            return next((each for each in NODE_FAULTS if each in outcome.error), BAD_VALUE)
        try:
            task, answer = self._prober.task, self._prober.answer_of(probe.data.input, outcome)
            text = task.style.gist_of(answer, task.comparison)
        except InvalidInputError:
            text = outcome.answer.decode(errors="replace")
        # With the space, no solution can pass its answer off as one of the words.
        return f" {text[:_LONGEST_ANSWER]}"


def is_failure(behaviour: str) -> bool:
    return behaviour not in (RIGHT, UNKNOWN)


def differ(one: str, other: str, comparison: Comparison) -> bool:
    """Whether they are known to."""
    if one == other or UNKNOWN in (one, other):
        return False
    if RECURSES in (one, other):
        return not {one, other} & {CRASHES, HANGS}
    if comparison.mode == "exact":
        return True
    try:
        return not is_same(json.loads(one), json.loads(other), comparison)
    except (ValueError, TypeError, RecursionError):
        return True


def failure_of(probe: Probe, behaviour: str) -> Failure:
    named = {
        CRASHES: Verdict.RUNTIME_ERROR,
        HANGS: Verdict.TIME_LIMIT_EXCEEDED,
        RECURSES: Verdict.TIME_LIMIT_EXCEEDED,
        UNKNOWN: Verdict.JUDGE_ERROR,
    }
    return Failure(probe, named.get(behaviour, Verdict.WRONG_ANSWER))


def failures_like(verdict: Verdict) -> tuple[Verdict, ...]:
    """An endless recursion is a crash to the grader, but may be a hang to a search."""
    if verdict is Verdict.WRONG_ANSWER:
        return (verdict,)
    return SIGNS_OF_A_HANG if verdict in SIGNS_OF_A_HANG else (verdict, *SIGNS_OF_A_HANG)
