"""The study keys of practice.yaml: their schema, and their way through export and import."""

from dataclasses import replace

import pytest

from problems.formats.kattis.reader import read_package
from problems.formats.kattis.writer import write_package
from tests.problems.formats.building import FUNCTION, SIGNATURE


def with_study(text):
    return FUNCTION | {"practice.yaml": SIGNATURE + text}


def with_approach(solution):
    approach = f"{{title: Twice, steps: [Add.], time: 1, space: 1, solutions: {solution}}}"
    return with_study(f"editorial: {{insight: Add., approaches: [{approach}]}}")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("hint: [Add.]", "did you mean hints?"),
        ("hints: ['  ']", "hints.0: String should have at least 1 character"),
        ("link: {title: X, url: 'javascript:1'}", "link.url: should be a web address"),
        ("timer_minutes: 0", "timer_minutes: should be greater than or equal to 1"),
        ("editorial: {pattern: Sums}", "editorial.insight: is required"),
        ("editorial: {insight: Add., edgecases: []}", "did you mean edge_cases?"),
        ("drawing: sculpture", "drawing.name: should be 'board', 'track'"),
        ("drawing: {name: tree, faces: 6}", "a tree has no option faces"),
    ],
)
def test_a_key_that_breaks_the_schema_is_named(refusal, text, reason):
    message = refusal(with_study(text))
    assert message.startswith("practice.yaml: ")
    assert reason in message


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        (with_study("mascot: owl"), "the key mascot means nothing"),
        (with_study("drawing: board"), "no parameter is a list"),
        (with_study("drawing: {name: grid, rows: m}"), "rows: the input has no m; it has n"),
        (with_study("editorial: {insight: A, traps: [{title: B, input: [1]}]}"), "B: input: n"),
        (with_approach("accepted/gone.py"), "accepted/gone.py is not a solution"),
    ],
)
def test_what_does_not_fit_the_problem_is_a_warning(read, files, reason):
    (warning,) = read(files).warnings
    assert reason in warning


def test_an_editorial_follows_a_solution_that_export_renames(read, tmp_path):
    package = read(with_approach("accepted/double.py"))
    odd = "accepted/my way?.py"
    package.study["editorial"]["approaches"][0]["solutions"] = [odd]
    solutions = (replace(package.solutions[0], path=odd),)
    write_package(replace(package, solutions=solutions), tmp_path / "exported")
    again = read_package(tmp_path / "exported")
    assert again.study["editorial"]["approaches"][0]["solutions"] == [again.solutions[0].path]
    assert again.solutions[0].path != odd
