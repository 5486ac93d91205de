import pytest

from problems.definition.case import CaseData
from problems.definition.solution import Solution
from problems.grading.grader import grade
from problems.grading.results import Verdict
from tests.problems.formats.building import FUNCTION, SIGNATURE, STDIN, python_solution

RULES = """
def validate(n):
    if n < 0:
        raise ValueError("n must not be negative")

def generate(rng, size):
    return (rng.randint(0, 10 + round(1000 * size)),)
"""
GENERATED = {"rules.py": RULES, "practice.yaml": SIGNATURE + "generated: {count: 12, seed: 3}"}


def hidden(*names):
    return {f"data/secret/{name}.{kind}": "0\n" for name in names for kind in ("in", "ans")}


def test_samples_come_first_and_names_sort_as_text_within_each_folder(read):
    package = read(STDIN | hidden("2", "10", "a-b", "g/2", "g-h/1", "g/10", "Z"))
    names = [case.name for case in package.cases]
    assert names == ["1", "10", "2", "Z", "a", "a-b", "g/10", "g/2", "g-h/1"]
    assert [case.is_sample for case in package.cases] == [True] + [False] * 8


def test_a_case_has_its_own_settings_over_those_of_the_nearest_folder(read):
    files = {
        "data/secret/a.yaml": "description: Five.\nhint: 42\nfull_feedback: yes",
        "data/secret/test_group.yaml": "output_validator_args: [float_tolerance, 1e-3]",
        "data/secret/g/test_group.yaml": "full_feedback: true",
        "data/secret/g/2.yaml": "full_feedback: false\noutput_validator_args: []",
    }
    sample, own, inherits, overrides = read(STDIN | hidden("g/1", "g/2") | files).cases
    tolerance = ("float_tolerance", "1e-3")
    assert (sample.full_feedback, sample.validator_flags) == (True, ())
    assert (own.description, own.hint, own.full_feedback) == ("Five.", "42", True)
    assert (inherits.full_feedback, inherits.validator_flags) == (True, tolerance)
    assert (overrides.full_feedback, overrides.validator_flags) == (False, ())


def test_legacy_flags_and_notes_reach_the_grader(read):
    package = read(
        STDIN
        | {
            "problem.yaml": "validator_flags: float_absolute_tolerance 0.1",
            "data/secret/testdata.yaml": "output_validator_flags: case_sensitive",
            "data/secret/a.desc": "Five.\n",
            "data/secret/a.hint": "Think.\n",
        }
    )
    case = package.cases[1]
    assert (case.description, case.hint, case.full_feedback) == ("Five.", "Think.", False)
    assert case.validator_flags == ("float_absolute_tolerance", "0.1", "case_sensitive")
    nearly = Solution("python", "print(2 * int(input()) + 0.05)")
    result = grade(package.task, package.cases, nearly)
    assert result.verdict is Verdict.ACCEPTED


@pytest.mark.parametrize("base", [STDIN, FUNCTION], ids=["stdin", "function"])
def test_only_missing_answers_are_computed_by_the_reference(read, base):
    package = read(base | {"data/secret/a.ans": "11\n", "data/secret/b.in": "21"})
    assert [case.data for case in package.cases[1:]] == [
        CaseData(b"5\n", b"11\n"),
        CaseData(b"21\n", b"42\n"),
    ]


def test_function_style_files_may_be_typed_loosely(read):
    loose = {"data/secret/a.in": "n = 5".encode("utf-16"), "data/secret/a.ans": "\ufeff10 \r\n"}
    assert read(FUNCTION | loose) == read(FUNCTION)


def test_generated_cases_come_last_answered_and_the_same_every_time(read):
    package = read(FUNCTION | GENERATED)
    generated = package.cases[2:]
    assert len(generated) >= 10
    assert all(case.is_generated and not case.is_sample for case in generated)
    assert all(int(case.data.answer) == 2 * int(case.data.input) for case in generated)
    assert len({case.data.input for case in package.cases}) == len(package.cases)
    assert read(FUNCTION | GENERATED) == package


def test_generated_cases_that_are_also_files_are_not_doubled(read):
    package = read(FUNCTION | GENERATED)
    written = {f"data/secret/{case.name}.in": case.data.input for case in package.cases[2:]}
    again = read(FUNCTION | GENERATED | written)
    assert [case.data for case in again.cases] == [case.data for case in package.cases]


@pytest.mark.parametrize(
    ("files", "messages"),
    [
        ({"data/secret/a.in": "five"}, ["data/secret/a.in: n: cannot read five"]),
        ({"data/secret/a.ans": "[10]"}, ["data/secret/a.ans: answer: expected a long"]),
        ({"data/secret/b.ans": "1"}, ["data/secret/b.ans: is an answer with no input"]),
        ({"data/secret/a.yaml": "hints: x"}, ["data/secret/a.yaml: unknown key hints"]),
        ({"data/secret/a.yaml": "output_validator_args: [case_sensitive]"}, ["use compare"]),
        (
            {"rules.py": RULES, "data/sample/1.in": "-1", "data/secret/a.in": "-5"},
            [f"data/{name}.in: n must not be negative" for name in ("sample/1", "secret/a")],
        ),
        (
            GENERATED | {"rules.py": RULES.replace("(rng.randint", "(-1 - rng.randint")},
            ["generated case 1: n must not be negative", "more"],
        ),
        ({"rules.py": "def validate(n):\n    1 / (n - 5)"}, ["data/secret/a.in", "ZeroDivision"]),
        (GENERATED | {"rules.py": "def validate(n): pass"}, ["no generate function"]),
        (
            {"data/secret/b.in": "0", "submissions/accepted/a.py": python_solution("1 // n")},
            ["submissions/accepted/a.py, on data/secret/b.in", "ZeroDivisionError"],
        ),
        (
            {"data/secret/b.in": "0", "submissions/accepted/double.py": None},
            ["data/secret/b.in: has no answer"],
        ),
        ({name: None for name in FUNCTION if name.startswith("data/")}, ["there are no cases"]),
    ],
)
def test_a_bad_case_is_refused_with_its_name_and_the_cause(refusal, files, messages):
    error = refusal(FUNCTION | files)
    for message in messages:
        assert message in error


def test_a_bad_validator_flag_is_refused_with_its_file(refusal):
    error = refusal(STDIN | {"data/secret/testdata.yaml": "output_validator_flags: roughly"})
    assert error.startswith("data/secret/testdata.yaml: ")
    assert "roughly" in error


@pytest.mark.parametrize(
    ("kind", "value", "warnings"), [("in", 2**53 - 1, 0), ("in", -(2**53), 1), ("ans", 2**60, 1)]
)
def test_a_long_beyond_a_javascript_number_gets_a_warning(read, kind, value, warnings):
    package = read(FUNCTION | {f"data/secret/a.{kind}": str(value)})
    assert len(package.warnings) == warnings
    assert all("data/secret/a.in" in each and "BigInt" in each for each in package.warnings)
