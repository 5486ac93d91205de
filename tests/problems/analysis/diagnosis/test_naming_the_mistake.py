import pytest

from benchmarks.diagnosis import measure, score
from benchmarks.judging import running_judge
from problems.definition.solution import Solution
from problems.grading.results import Verdict
from tests.problems.analysis.diagnosis.largest import TRAPS, python


@pytest.mark.parametrize(
    "line",
    [
        "return max(1, *numbers)",
        "return max(numbers[:-2] or numbers)",
        "return 0 if len(numbers) == 1 and numbers[0] < 0 else max(numbers)",
        "return max(0, *(numbers[:-1] or numbers))",
    ],
)
def test_a_mistake_that_only_resembles_a_trap_is_not_named(diagnose_on, line):
    findings = diagnose_on(python(line))
    assert findings.counterexample
    assert (findings.trap, findings.explanation) == ("", "")


def test_neither_of_two_traps_that_behave_alike_is_named(diagnose_on):
    traps = TRAPS | {"clamps-the-result": python("return max(max(numbers), 0)")}
    findings = diagnose_on(TRAPS["starts-at-zero"], traps=traps)
    assert findings.counterexample
    assert findings.trap == ""


def test_code_that_never_runs_is_not_taken_for_a_trap_that_always_crashes(diagnose_on):
    traps = {"reads-past-the-end": python("return numbers[len(numbers)]")}
    findings = diagnose_on(python("return misspelt"), Verdict.RUNTIME_ERROR, traps=traps)
    assert "NameError" in findings.counterexample.error
    assert findings.trap == ""


def test_a_trap_may_be_stored_in_another_language(diagnose_on):
    traps = {"takes-the-first": Solution("javascript", "var largest = (numbers) => numbers[0];")}
    assert diagnose_on(python("return numbers[0]"), traps=traps).trap == "takes-the-first"


@pytest.mark.slow
@pytest.mark.alone
@pytest.mark.timeout(600)
def test_wrong_solutions_to_the_flagship_are_explained_and_none_is_accused_falsely():
    with running_judge() as (_, api):
        got = score(list(measure(api)))
    assert got.total >= 40
    assert got.found >= 0.9 * got.total
    assert got.median_side <= 4
    assert got.named >= 0.9 * got.stored
    assert got.named_wrongly == 0
