import json
import shutil

import pytest

from problems.definition.solution import Solution
from tests.support import addition
from tests.support.commands import assert_refused

UNSIGNED = Solution("python", addition.solution("return a + abs(b)"), "wrong_answer/unsigned.py")


def write_weak_package(folder):
    return addition.write_package(folder, solutions=(*addition.package().solutions, UNSIGNED))


def test_verify_shows_the_matrix(idle_site, tmp_path):
    done = idle_site.command("verify", addition.write_package(tmp_path / "add"))
    assert done.returncode == 0, done.stderr
    assert [line.split()[-1] for line in done.stdout.splitlines()[:2]] == ["....", "W.WW"]


@pytest.mark.slow
def test_an_invalid_case_fails_verify_but_an_unreadable_package_is_bad_usage(idle_site, tmp_path):
    package = addition.write_package(tmp_path / "add", cases=(addition.case("minus", -1, 1),))
    done = idle_site.command("verify", package, "--json")
    assert (done.returncode, json.loads(done.stdout)["ok"]) == (1, False)
    assert "minus.in: a must not be negative" in json.loads(done.stdout)["errors"][0]
    (package / "practice.yaml").write_text("signature: [")
    assert_refused(idle_site.command("verify", package), 2, "practice.yaml")


def test_harden_refuses_to_write_into_an_archive(idle_site, tmp_path):
    archive = shutil.make_archive(tmp_path / "add", "zip", addition.write_package(tmp_path / "in"))
    assert_refused(idle_site.command("harden", archive, "--write"), 2, "unpack it first")


@pytest.mark.slow
@pytest.mark.parametrize("is_stored", [False, True], ids=["package", "draft"])
def test_harden_writes_the_cases_that_verify_asks_for(empty_site, tmp_path, is_stored):
    problem = write_weak_package(tmp_path / "add")
    if is_stored:
        assert empty_site.command("import_problem", problem).returncode == 0
        problem = "add"
    before = json.loads(empty_site.command("verify", problem, "--json").stdout)
    assert "unsigned.py" in before["errors"][0]

    done = empty_site.command("harden", problem, "--write", "--seconds", 4, "--json")
    report = json.loads(done.stdout)
    assert report["killed_after"] + len(report["survivors"]) == report["mutants"] > 0

    after = json.loads(empty_site.command("verify", problem, "--json").stdout)
    assert (after["ok"], after["errors"]) == (True, [])
    assert len(after["cases"]) == len(before["cases"]) + report["new_cases"]
