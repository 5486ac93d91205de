from dataclasses import replace

import pytest
from pydantic import TypeAdapter

from problems.analysis.verification.engine import Verification, advance_verification, verify
from problems.definition.case import CaseData
from problems.definition.solution import Expectation, Solution
from problems.errors import AnswerTooLargeError, ProblemError
from problems.grading.reference import compute_answers
from problems.grading.results import Verdict
from sandbox.errors import SandboxError
from sandbox.isolation.limits import Limits
from sandbox.languages import LANGUAGES
from tests.problems.analysis.small_problems import problem, python

VALIDATE = "def validate(number):\n    if number < 0:\n        raise ValueError('it is negative')"
DEEDS = {
    "pass": "return number",
    "wrong": "return -1",
    "hang": "while True: pass",
    "crash": "return 1 // 0",
    "hoard": "return len(bytearray(b'x') * (200 << 20))",
}


def echo(others=None, numbers=(1, 2, 3), rules=VALIDATE, seconds=0.3):
    examples = [(number, number) for number in numbers]
    limits = Limits(seconds, memory_mb=64)
    return problem(
        {"number": "int"}, "int", "return number", examples, rules, others, limits=limits
    )


def doing(*deeds):
    """A solution that does the first deed on case 1, the second on case 2, and passes the rest."""
    lines = [f"if number == {n}:\n    {DEEDS[deed]}" for n, deed in enumerate(deeds, 1)]
    return python("\n".join([*lines, "return number"]), "number")


@pytest.mark.parametrize(
    ("folder", "deeds", "complaint"),
    [
        ("accepted", ["pass", "wrong"], "should pass on every case, but gets “Wrong answer” on"),
        ("wrong_answer", ["pass", "wrong"], None),
        ("wrong_answer", ["pass"], "passes them all"),
        ("wrong_answer", ["wrong", "crash"], "“Runtime error” on sample/2"),
        ("time_limit_exceeded", ["hang"], None),
        ("time_limit_exceeded", ["wrong"], "“Wrong answer” on sample/1"),
        ("run_time_error", ["hoard"], None),
        ("run_time_error", ["pass"], "should crash on some case"),
        ("brute_force", ["crash"], None),
        ("brute_force", ["crash", "wrong"], "“Wrong answer” on sample/2"),
        ("rejected", ["wrong", "crash"], None),
        ("rejected", ["pass"], "passes them all"),
    ],
)
def test_a_solution_must_do_as_its_folder_says(folder, deeds, complaint):
    seconds = 0.3 if "hang" in deeds else 2
    report = verify(echo({f"{folder}/that.py": doing(*deeds)}, seconds=seconds))
    assert [row.is_as_expected for row in report.rows] == [True, not complaint]
    assert report.ok == (not complaint)
    if complaint:
        (error,) = report.errors
        assert error.startswith(f"{folder}/that.py: ")
        assert complaint in error


def test_a_solutions_own_expectations_replace_its_folders():
    package = echo()
    lenient = (Expectation(required=("RTE",)),)
    solution = replace(
        doing("wrong", "crash"), path="run_time_error/it.py", own_expectations=lenient
    )
    assert verify(replace(package, solutions=(*package.solutions, solution))).ok


def test_the_matrix_goes_on_past_a_failure_but_not_through_endless_hangs():
    others = {
        "rejected/a.py": doing("wrong", "pass", "crash"),
        "rejected/b.py": doing(*["hang"] * 4),
    }
    report = verify(echo(others, numbers=range(1, 5)), workers=2)
    _, mixed, hanging = report.rows
    assert report.cases == ("sample/1", "sample/2", "sample/3", "sample/4")
    verdicts = ["wrong_answer", "accepted", "runtime_error", "accepted"]
    assert [cell.verdict for cell in mixed.cells] == verdicts
    assert [cell.verdict for cell in hanging.cells] == [Verdict.TIME_LIMIT_EXCEEDED] * 2
    assert "not run further" in hanging.note
    assert report.ok


def test_an_accepted_solution_must_be_well_inside_the_limit():
    slow = python("while time.process_time() < 0.6: pass\nreturn number", "number")
    (error,) = verify(echo({"accepted/slow.py": slow}, numbers=[1], seconds=1)).errors
    assert "accepted/slow.py: it takes" in error
    assert "more than 50% of its limit of 1000 ms" in error


def test_a_wrong_solution_that_does_not_compile_has_not_failed_as_promised():
    (error,) = verify(echo({"rejected/it.py": Solution("python", "def (")})).errors
    assert "rejected/it.py: it does not compile" in error


@pytest.mark.parametrize(
    ("changes", "error"),
    [
        ({"numbers": [1, -2]}, "sample/2: it is negative"),
        ({"numbers": []}, "There are no cases."),
        ({"rules": "def validate(:"}, "rules.py cannot be loaded: SyntaxError"),
        ({"rules": "def validate(number): 1 // (number - 2)"}, "sample/2: validate in rules.py"),
        ({"rules": VALIDATE + "\ndef check(*_): 1 // 0"}, "its answer could not be checked"),
    ],
)
def test_faults_in_cases_and_rules_are_named(changes, error):
    assert error in verify(echo(**changes)).errors[0]


def with_answer(package, answer):
    first, *others = package.cases
    return replace(package, cases=(replace(first, data=CaseData(b"1\n", answer)), *others))


BLIND_CHECK = "def check(arguments, expected, actual): return abs(actual) == arguments[0]"


@pytest.mark.parametrize("rules", ["", BLIND_CHECK])
def test_a_stored_answer_that_is_wrong_is_named(rules):
    errors = verify(with_answer(echo(rules=rules), b"7\n")).errors
    assert errors[0].startswith("sample/1: its answer is 7, but the reference solution gives 1.")


def test_a_stored_answer_may_be_another_right_one():
    assert verify(with_answer(echo(rules=BLIND_CHECK), b"-1\n")).ok


def test_the_editorial_s_examples_are_held_to_the_rules_and_the_reference():
    examples = [
        {"title": "Right", "input": "number = 4", "answer": "4"},
        {"title": "Wrong", "input": "5", "answer": "6"},
        {"title": "Invalid", "input": "-1"},
    ]
    study = {"editorial": {"insight": "Echo.", "edge_cases": examples}}
    assert verify(replace(echo(), study=study)).errors == (
        "editorial: Wrong: its answer is 6, but the reference solution gives 5.",
        "editorial: Invalid: its input is not valid: it is negative",
    )


def long_texts(body):
    examples = [(1_500_000, "a" * 1_500_000)]
    return problem({"count": "int"}, "string", body, examples, limits=Limits(output_mb=1))


def test_an_answer_past_the_output_limit_is_named_by_its_size_and_blames_no_solution():
    package = long_texts("return 'a' * count")
    size = "the answer is 1.4 MiB (1,500,00"
    (error,) = verify(package).errors
    assert error.startswith(f"sample/1: {size}")
    with pytest.raises(AnswerTooLargeError) as refusal:
        compute_answers(package.task, package.reference, [b"1500000\n"])
    assert str(refusal.value).startswith(size)


def test_a_reference_that_prints_too_much_is_still_to_blame():
    package = long_texts("print('a' * count)\nreturn ''")
    with pytest.raises(ProblemError, match="the reference solution prints more than 1 MiB"):
        compute_answers(package.task, package.reference, [b"1500000\n"])


def test_what_could_not_be_checked_is_a_warning(monkeypatch):
    def missing():
        raise SandboxError("javac is not installed")

    monkeypatch.setattr(LANGUAGES["java"], "version", missing)
    package = echo({"accepted/It.java": Solution("java", "class It {}")}, [1, 1], "# validate")
    report = verify(replace(package, solutions=package.solutions[1:], warnings=("a.rb: ignored",)))
    assert report.ok
    assert report.warnings == (
        "a.rb: ignored",
        "sample/2: has the same input as sample/1",
        "There is no input validator, so the inputs were not checked.",
        "No accepted solution could be run, so the answers were not checked.",
        "accepted/It.java: its language is switched off here: javac is not installed",
    )


def test_slices_with_a_stored_state_between_them_reach_the_same_report():
    package = echo({"wrong_answer/it.py": doing("pass")})
    adapter, state, fractions = TypeAdapter(Verification), Verification(), []
    while state.report is None:
        advance_verification(package, state, seconds=0)
        state = adapter.validate_json(adapter.dump_json(state))
        fractions.append(state.progress.fraction)
    assert state.report.errors == verify(package).errors != ()
    assert [len(row.cells) for row in state.report.rows] == [3, 3]
    assert len(fractions) > 6
    assert fractions == sorted(fractions)
    assert fractions[-1] == 1
