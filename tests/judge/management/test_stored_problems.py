"""The commands that change or read a stored problem: import_cases, export_problem and rejudge."""

import json

import pytest

from problems.definition.solution import Solution
from tests.support import addition
from tests.support.commands import assert_refused, refusal, succeed

WRONG_BUT_PASSING = Solution("python", addition.RIGHT, "wrong_answer/lucky.py")


@pytest.mark.slow
def test_publishing_is_refused_while_a_wrong_solution_passes(idle_site, tmp_path):
    good = addition.write_package(tmp_path / "fit")
    solutions = (*addition.package().solutions, WRONG_BUT_PASSING)
    weak = addition.write_package(tmp_path / "weak", solutions=solutions)
    assert_refused(idle_site.command("import_problem", good, weak, "--publish"), 1, "lucky.py")
    assert_refused(idle_site.command("export_problem", "fit", tmp_path / "out"), 2, "no stored")
    assert (
        "revision 1"
        in idle_site.command("import_problem", weak, "--publish", "--skip-verify").stdout
    )


@pytest.mark.slow
def test_imported_cases_are_hidden_and_in_the_export(idle_site, tmp_path):
    idle_site.import_addition()
    cases = tmp_path / "cases.csv"
    cases.write_text("a,b,sample\n20,22,yes\n-1,1,no\n")
    assert_refused(idle_site.command("import_cases", "add", cases), 2, "row 3: a must not")
    cases.write_text("a,b,sample\n20,22,yes\n5,7,no\n")
    done = json.loads(idle_site.command("import_cases", "add", cases, "--json").stdout)
    assert (done["added"], len(done["doubles"])) == (1, 1)
    idle_site.command("export_problem", "add", tmp_path / "out")
    answers = sorted((tmp_path / "out/data/secret").glob("*.ans"))
    assert [int(path.read_text()) for path in answers] == [0, addition.SECRET + 1, 12, 42]


@pytest.mark.slow
def test_a_class_s_cases_are_imported_and_a_bad_result_names_its_call(empty_site, tmp_path):
    succeed(empty_site, "new_problem", tmp_path / "count", "--style", "class")
    succeed(empty_site, "import_problem", tmp_path / "count", "--skip-verify")
    cases = tmp_path / "cases.csv"
    cases.write_text("calls;expected\nCounter(71) total();[null, true]\n")
    assert "row 2: answer: call 2, total()" in refusal(empty_site, "import_cases", "count", cases)
    cases.write_text("calls;expected\nCounter(71) total();[null, 71]\n")
    assert "added 1 case" in succeed(empty_site, "import_cases", "count", cases).stdout


@pytest.mark.slow
def test_three_cases_replaced_by_two_are_all_that_a_rejudge_runs(empty_site, tmp_path):
    three = addition.package().cases[:3]
    two = (three[0], addition.case("negative", 5, -2))
    empty_site.command(
        "import_problem", addition.write_package(tmp_path / "1/add", cases=three), "--publish"
    )
    empty_site.serve("up", "--workers", 1)
    api = empty_site.api("ada")
    lucky = api.send_work(addition.solution("return a + abs(b)"))
    right = api.send_work(addition.RIGHT)
    assert [api.result(path)["passed"] for path in (lucky, right)] == [3, 3]
    empty_site.command(
        "import_problem", addition.write_package(tmp_path / "2/add", cases=two), "--publish"
    )
    report = json.loads(empty_site.command("rejudge", "add", "--json").stdout)
    assert report["changes"] == [
        {"submission_id": 1, "before": "accepted", "after": "wrong_answer"}
    ]
    results = [api.result(path) for path in (lucky, right)]
    assert [(each["passed"], each["total"]) for each in results] == [(1, 2), (2, 2)]
