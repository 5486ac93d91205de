"""rules.py takes and gives a stdin problem's inputs as text."""

import pytest

from problems.definition.case import CaseData
from problems.definition.task import Task
from problems.errors import ProblemError
from problems.grading.answers import find_faults
from problems.grading.rules import Rules, find_invalid


def test_text_is_taken_in_each_usual_form():
    forms = [r"('2\n1 2\n',)", r"'2\n1 2'", r"b'2\r\n1 2\r\n'", "['2', '1 2']", "(['2', '1 2'],)"]
    with Rules(Task(rules="def shrink(text): return text")) as rules:
        assert {rules.make(each) for each in forms} == {b"2\n1 2\n"}
        assert rules.make(r"b'\xff'") == b"\xff\n"
        with pytest.raises(ProblemError, match=r"text, as \(text,\), but gave \[2, \[1, 2\]\]"):
            rules.make("(2, [1, 2])")
        with pytest.raises(ProblemError, match="yield each simpler input"):
            rules.shrink(b"12\n")


def test_validate_is_given_any_bytes_as_text():
    task = Task(rules="def validate(text): return text.isascii()")
    assert list(find_invalid(task, [b"1\n", b"\xff\n"])) == [1]


@pytest.mark.parametrize(("first", "text"), [("args", "args[0]"), ("text", "text")])
def test_check_is_given_texts(first, text):
    source = f"def check({first}, expected, actual): return {text} + expected == actual"
    case = CaseData(b"12\n", b"3\n")
    with Rules(Task(rules=source)) as rules:
        faults = find_faults(rules, [(case, b"12\n3\n"), (case, b"\xff")])
    assert faults == [None, "The answer is not right."]


def test_on_a_new_input_an_answer_is_wrong_only_under_the_flags_of_every_case():
    task = Task().with_flags([(), (), ("float_tolerance", "0.01")])
    case = CaseData(b"", b"0.5\n")
    with Rules(task) as rules:
        near, far = find_faults(rules, [(case, b"0.501\n"), (case, b"0.6\n")])
    assert near is None
    assert "“0.6”" in far
