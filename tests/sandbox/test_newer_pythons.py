"""Python 3.12 and 3.14 each changed what bounds a recursion. These tests need micromamba."""

import subprocess
import tempfile
from pathlib import Path

import pytest

from sandbox.languages import LANGUAGES
from sandbox.languages.python import Python
from tests.sandbox.running import ECHO, run_source
from tests.sandbox.tracing import test_python as tracing_tests
from tests.support.sample_programs import expected_verdict, grade_program

pytestmark = pytest.mark.slow

CACHED = """
class Solution:
    @cache
    def echo(self, value, depth=100_000):
        return self.echo(value, depth - STEP) + 1 if depth else 0
"""


@pytest.fixture(scope="module", params=["3.13", "3.14"])
def newer_python(request):
    # Not under pytest's own folder, which the sandbox's user cannot enter.
    with (
        tempfile.TemporaryDirectory(dir="/var/tmp") as folder,
        pytest.MonkeyPatch.context() as patch,
    ):
        Path(folder).chmod(0o755)
        options = ("--yes", "--quiet", "--channel", "conda-forge", "--prefix", f"{folder}/python")
        subprocess.run(["micromamba", "create", *options, f"python={request.param}"], check=True)
        patch.setenv("LADDER_PYTHON", f"{folder}/python/bin/python3")
        patch.setitem(LANGUAGES, "python", Python())
        assert LANGUAGES["python"].version().startswith(f"Python {request.param}.")
        yield


def test_a_cached_recursion_goes_100_000_deep(newer_python):
    outcomes = run_source("python", CACHED.replace("STEP", "1"), cases=2, time_seconds=3)
    assert [each.answer for each in outcomes] == [b"100000", b"100000"], outcomes[0].error


def test_a_cached_recursion_with_no_end_is_named(newer_python):
    source = CACHED.replace("STEP", "-1")
    [outcome] = run_source("python", source, time_seconds=5, memory_mb=512)
    assert "recursion" in LANGUAGES["python"].explain_error(outcome.error, source, ECHO).lower()


def test_traces_have_the_same_steps_and_values(newer_python):
    tracing_tests.test_steps_follow_the_solutions_own_functions()
    tracing_tests.test_showing_a_value_runs_none_of_the_solution_and_is_bounded()
    tracing_tests.test_a_stdin_program_is_followed_into_its_thread_and_to_its_error()


@pytest.mark.parametrize(
    "program",
    [
        "depth/accepted/on_a_thread.py",
        "total/accepted/more_names.py",
        "total/runtime_error/exits_with_zero.py",
        "add/accepted/starts_itself_anew.py",
    ],
)
def test_programs_get_the_same_verdicts(newer_python, program):
    assert grade_program(program).verdict == expected_verdict(program)
