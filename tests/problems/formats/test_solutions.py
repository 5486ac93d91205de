import pytest

from problems.definition.solution import ROLE_EXPECTATIONS, Expectation
from problems.formats.kattis import metadata
from tests.problems.formats.building import HEADER, STDIN

# It spins by its own CPU clock, so a busy machine does not change the measurement much.
SLOW = "import time\nwhile time.process_time() < 0.21: pass\nprint(2 * int(input()))"


def expectations(package):
    return {each.path: each.expectations for each in package.solutions}


def test_stray_binaries_are_passed_over_in_silence(read):
    binary = b"\x7fELF\2\1\1\0\0\0\0"
    package = read(
        STDIN
        | {
            "submissions/accepted/a.out": binary,
            "submissions/accepted/folder/main.cpp": "int main() {}",
            "submissions/accepted/folder/main.cpp.bin": binary,
        }
    )
    assert list(expectations(package)) == ["accepted/double.py", "accepted/folder"]
    assert package.warnings == ()


def test_submissions_yaml_replaces_a_folder_s_rule_or_adds_to_it(read):
    rules = """
        wrong_answer: {permitted: [AC, WA, TLE]}
        wrong_answer/{a,c}*.py: {required: [TLE]}
        mixed: {required: [RTE]}
        accepted/script: {language: python3}
    """
    paths = ("wrong_answer/a1.py", "wrong_answer/b.py", "mixed/m.py", "accepted/script")
    files = {f"submissions/{path}": "pass" for path in paths}
    package = read(STDIN | files | {"submissions/submissions.yaml": rules})
    lenient = Expectation(("AC", "WA", "TLE"), ("WA",))
    assert expectations(package) == {
        "accepted/double.py": (ROLE_EXPECTATIONS["accepted"],),
        "accepted/script": (ROLE_EXPECTATIONS["accepted"],),
        "mixed/m.py": (Expectation(required=("RTE",)),),
        "wrong_answer/a1.py": (lenient, Expectation(required=("TLE",))),
        "wrong_answer/b.py": (lenient,),
    }


def test_a_slow_solution_in_a_legacy_package_may_also_be_wrong(read):
    files = {"problem.yaml": "limits: {time_limit: 1}", "submissions/time_limit_exceeded/a.py": "0"}
    (expectation,) = expectations(read(STDIN | files))["time_limit_exceeded/a.py"]
    assert expectation == Expectation(("AC", "WA", "TLE"), ("TLE",))


@pytest.mark.parametrize(
    ("settings", "folder", "lowest", "highest"),
    [
        ("limits: {time_multiplier: 20}", "accepted", 5, 12),
        ("limits: {time_multiplier: 5}", "wrong_answer", 1, 1),
        (HEADER + "limits: {time_multipliers: {ac_to_time_limit: 20}}", "wrong_answer", 5, 12),
        (HEADER + "limits: {time_resolution: 0.25}", "accepted", 0.5, 1.25),
        (HEADER + "limits: {time_multipliers: {ac_to_time_limit: 5}}", "brute_force", 1, 1),
    ],
)
def test_a_missing_time_limit_is_inferred_by_the_version_s_rule(
    read, settings, folder, lowest, highest
):
    package = read(STDIN | {"problem.yaml": settings, f"submissions/{folder}/slow.py": SLOW})
    assert lowest <= package.task.limits.time_seconds <= highest


def test_no_limit_is_inferred_from_a_solution_that_does_not_end(refusal, monkeypatch):
    monkeypatch.setattr(metadata, "_MEASURING_SECONDS", 0.3)
    error = refusal(STDIN | {"problem.yaml": HEADER, "submissions/accepted/a.py": "while 1: pass"})
    assert error.startswith("submissions/accepted/a.py: takes more than 0.3 s on 1")


@pytest.mark.parametrize(
    "pattern", ["acc*", "*/one", "accepted/{one,two}/m*", "{{accepted/one}}", "a{c}c*/{one,two}"]
)
def test_a_pattern_may_name_a_solution_its_folder_or_its_file(read, pattern):
    files = {
        "submissions/accepted/one/main": "pass",
        "submissions/submissions.yaml": f"'{pattern}': {{language: python3}}",
    }
    assert "accepted/one" in expectations(read(STDIN | files))


def test_no_pattern_takes_exponential_time(read, refusal):
    files = STDIN | {f"submissions/accepted/{'a' * 100}.py": "pass"}
    stars = {"submissions/submissions.yaml": f"accepted/{'*a' * 40}*b: {{language: cobol}}"}
    assert f"accepted/{'a' * 100}.py" in expectations(read(files | stars))
    braces = {"submissions/submissions.yaml": f"accepted/{'{a,b}' * 11}: {{}}"}
    assert "stands for too many names" in refusal(files | braces)
