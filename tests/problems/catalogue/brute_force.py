"""Holds a package's accepted solutions against a brute force, on seeded small inputs.

def test_the_references_agree_with_a_brute_force(read_once):
    package = read_once(CATALOGUE / "two-sum")
    assert_references_agree(package, try_every_pair, small_inputs(a_short_list))

An input is a tuple of arguments. For a problem that reads standard input it is the text, and the
brute force takes and returns text.
"""

from random import Random

from problems.definition.case import Case, CaseData
from problems.grading.grader import run_cases
from problems.grading.results import Verdict
from problems.grading.rules import find_invalid
from problems.styles.values import decode_lines, encode_lines

# Reading standard input, these start a process for each case.
SLOW_STARTERS = {"java", "javascript"}
CASES_FOR_A_SLOW_STARTER = 25


def small_inputs(make, count=300, seed=1):
    """Different results of `make(rng)`."""
    rng, inputs = Random(seed), {}
    for _ in range(20 * count):
        made = make(rng)
        inputs[repr(made)] = made
        if len(inputs) == count:
            return list(inputs.values())
    raise AssertionError(f"only {len(inputs)} different inputs were made")


def assert_references_agree(package, brute_force, inputs):
    """Answers are compared as a learner's are: by the package's checker or tolerance, if any."""
    task = package.task
    answered = [_answered(task, brute_force, each) for each in inputs]
    assert find_invalid(task, [each.input for each in answered]) == {}
    assert len({each.answer for each in answered}) > 1, "every input has the same answer"
    cases = [Case("small", each, is_sample=True) for each in answered]
    accepted = [each for each in package.solutions if each.is_accepted]
    assert accepted
    for each in accepted:
        is_slow = task.signature is None and each.language in SLOW_STARTERS
        chosen = cases[:CASES_FOR_A_SLOW_STARTER] if is_slow else cases
        result = run_cases(task, chosen, each)
        failures = [detail for detail in result.details if detail.verdict != Verdict.ACCEPTED]
        assert result.verdict == Verdict.ACCEPTED, (each.path, result.message, failures[:1])


def _answered(task, brute_force, given):
    if task.signature is None:
        return CaseData(given.encode(), brute_force(given).encode())
    encoded = encode_lines(given)
    return CaseData(encoded, encode_lines([brute_force(*decode_lines(encoded))]))
