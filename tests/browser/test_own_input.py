"""Run, on inputs of the learner's own."""

import pytest
from playwright.sync_api import expect

from tests.support.visitor import RIGHT, solution

pytestmark = pytest.mark.slow

EMPTY_BOARD = "board = [[-1, -1, -1],\n [-1, -1, -1],\n [-1, -1, -1]]"


def test_their_answer_and_prints_are_shown_beside_the_references(member):
    member.write(solution("print('<i>rows</i>', len(board))", "return 1"))
    member.give_input('{"board": [[-1,-1],[-1,3]]}')
    member.press("Add an input")
    member.give_input(EMPTY_BOARD, number=2)
    member.press("Run")
    member.expect_heading("Wrong answer")
    expect(member.shown("Your answer")).to_have_text("1")
    expect(member.shown("Expected")).to_have_text("2")
    expect(member.shown("Your prints")).to_have_text("<i>rows</i> 3")
    member.page.get_by_role("tab", name="Case 1").click()
    expect(member.shown("Expected")).to_have_text("1")


def test_the_box_starts_with_an_example_that_runs_as_it_is(member):
    member.write(RIGHT)
    member.page.get_by_label("My own input").check()
    member.press("Run")
    member.expect_heading("Run passed")
    expect(member.shown("Expected")).to_have_text("4")


def test_an_input_that_cannot_be_read_or_breaks_the_rules_is_explained_and_kept(member):
    member.expected_errors.append("400")
    member.give_input("[[-1,-1],[-1,")
    member.press("Run")
    expect(member.result.get_by_role("alert")).to_contain_text("Input 1 is not valid: board")

    member.give_input("[[-1,-1],[-1,99]]")
    member.press("Run")
    member.expect_heading("Input refused")
    expect(member.result).to_contain_text("99")

    member.page.reload()
    expect(member.page.get_by_role("textbox", name="Input 1")).to_have_value("[[-1,-1],[-1,99]]")


def test_a_removed_input_is_not_run(member):
    member.write(RIGHT)
    member.give_input("not an input")
    member.press("Add an input")
    member.give_input(EMPTY_BOARD, number=2)
    member.press("Remove input 1")
    member.press("Run")
    member.expect_heading("Run passed")
    expect(member.result.get_by_role("tab")).to_have_count(1)


def test_a_problem_that_reads_standard_input_is_run_and_submitted(member, site, tmp_path):
    program = "print(input()[::-1])\n"
    files = {
        "problem.yaml": "name: Backwards",
        "statement/problem.en.md": "Print the line backwards.",
        "data/sample/1.in": "abc\n",
        "data/secret/1.in": "ladder\n",
        "submissions/accepted/backwards.py": program,
    }
    for name, text in files.items():
        path = tmp_path / "backwards" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    imported = site.command("import_problem", tmp_path / "backwards", "--publish")
    assert imported.returncode == 0, imported.stderr

    member.open_problem("/problems/backwards/")
    member.write(program)
    member.give_input("snake")
    member.press("Run")
    member.expect_heading("Run passed")
    expect(member.shown("Your answer")).to_have_text("ekans")
    member.press("Submit")
    member.expect_heading("Accepted")
