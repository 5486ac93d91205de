from dataclasses import replace

import pytest

from problems.definition.solution import Solution
from problems.definition.task import Task
from problems.grading.grader import grade
from problems.grading.results import Verdict
from tests.sandbox.running import ECHO, python_source
from tests.support.sample_programs import case

SECRET = "918273645"
SAMPLE = case("1", "1", is_sample=True)
HIDDEN = case(SECRET, SECRET, hint="Think of large values.")
TELLTALES = [
    (
        "python",
        python_source("print(value); print(value, file=sys.stderr); value = value % 9 or -value"),
    ),
    ("python", python_source("if value > 1: raise ValueError(value)")),
    ("python", python_source("if value > 1: return str(value)")),
    ("python", python_source("if value > 1: channel.send(b'C', str(value)); time.sleep(1)")),
    (
        "java",
        'class Solution { int echo(int v) { if (v > 1) throw new Error("" + v); return v; } }',
    ),
    ("cpp", "struct Solution { int echo(int v) { cerr << v; return vector{1, 1}.at(v); } };"),
    ("javascript", "const echo = (value) => (console.log(value), value > 1 ? [value] : value);"),
]


@pytest.mark.parametrize(("language", "source"), TELLTALES)
def test_a_failed_hidden_case_shows_its_number_and_hint_alone(language, source):
    result = grade(Task(ECHO), [SAMPLE, HIDDEN, SAMPLE], Solution(language, source))
    assert result.message.endswith("on hidden case 2.")
    assert (result.passed, result.total, result.hint) == (1, 3, "Think of large values.")
    assert SECRET not in repr(result)


def test_a_checkers_words_about_a_hidden_case_are_not_shown():
    rules = "def check(args, expected, actual):\n    if expected > 1: raise ValueError(args)"
    result = grade(Task(ECHO, rules=rules), [SAMPLE, HIDDEN], Solution("python", python_source("")))
    assert result.verdict is Verdict.WRONG_ANSWER
    assert SECRET not in repr(result)


@pytest.mark.parametrize("body", ["raise KeyError(args)", "exit(1)", "assert False"])
def test_a_broken_checker_is_a_judge_error_that_tells_nothing(body):
    rules = f"def check(args, expected, actual):\n    if expected > 1: {body}"
    result = grade(Task(ECHO, rules=rules), [SAMPLE, HIDDEN], Solution("python", python_source("")))
    assert result.verdict is Verdict.JUDGE_ERROR
    assert SECRET not in repr(result)


def test_an_open_case_after_a_hidden_one_is_shown_from_a_new_sandbox():
    # This function outlives a case, so it does carry a value from one to the next.
    source = """function echo(value) {
        const kept = require("util").inspect;
        console.log("before:", kept.LAST);
        kept.LAST = value;
        return value === 5 ? 0 : value;
    }"""
    cases = [SAMPLE, HIDDEN, replace(case("5", "5"), full_feedback=True)]
    result = grade(Task(ECHO), cases, Solution("javascript", source))
    [detail] = result.details
    assert (detail.number, detail.input, detail.actual) == (3, "5", "0")
    assert detail.stdout == "before: undefined\n"
