"""Orders changes by how likely each is the mend, given where failing and passing inputs go."""

from collections.abc import Sequence
from functools import cache

from problems.analysis.changes.change import Change, Kind
from problems.analysis.line.evidence import Witness
from sandbox.execution.outcome import Ending

# A change must mend every failure, so one that some never reach is a long shot.
_OFF_THE_PATH = 0.02
_LEAST_SUSPICION = 0.25
_AT_THE_CRASH = 4
# What no small input shows is most often a number that is too narrow, or a slow idiom.
_OF_LARGE_INPUTS = {Kind.TYPE: 1000, Kind.IDIOM: 5}


def plainness(change: Change, shows_on_small_inputs: bool) -> float:
    """Of two changes that pass, one that adds code is more often a way round the fault."""
    added = max(0, len(change.replacement) - (change.end - change.start))
    return _prior(change, shows_on_small_inputs) / (1 + added / 2)


def _prior(change: Change, shows_on_small_inputs: bool) -> float:
    weight = 1 if shows_on_small_inputs else _OF_LARGE_INPUTS.get(change.kind, 1)
    return change.likelihood * weight


def rank(
    changes: Sequence[Change],
    statements: Sequence[range],
    witnesses: Sequence[Witness],
    shows_on_small_inputs: bool,
) -> list[Change]:
    """`statements` has the characters that each of the witnesses' marks is for."""
    failing = [set(each.run.marks) for each in witnesses if each.fails and each.run.marks]
    passing = [set(each.run.marks) for each in witnesses if not (each.fails or each.hangs)]
    crashes = {x.run.marks[-1] for x in witnesses if x.run.ending is Ending.CRASHED and x.run.marks}

    @cache
    def suspicion(place: int) -> float:
        around = [number for number, each in enumerate(statements) if place in each]
        number = min(around, key=lambda each: len(statements[each]), default=None)
        if number is None or not failing:
            return _LEAST_SUSPICION
        reached = sum(number in each for each in failing) / len(failing)
        cleared = sum(number in each for each in passing) / (len(passing) + 1)
        if reached < 1:
            return _OFF_THE_PATH * (_OFF_THE_PATH + reached)
        weight = _AT_THE_CRASH if number in crashes else 1
        return weight * (_LEAST_SUSPICION + (1 - _LEAST_SUSPICION) * (1 - cleared))

    def score(change: Change) -> float:
        # A change may begin between two statements, or move one to where it is reached.
        places = change.start, change.end, max(change.start, change.end - 1)
        return _prior(change, shows_on_small_inputs) * max(map(suspicion, places))

    return sorted(changes, key=score, reverse=True)
