"""A visitor's home page."""

import pytest

from judge.today.welcome import EXAMPLE_PROBLEM, RECORDING, Recording, example
from problems.analysis.diagnosis.engine import diagnose
from problems.analysis.visible_problem import VisibleProblem
from problems.definition.solution import Solution
from problems.formats.kattis.reader import read_package
from problems.grading.grader import grade
from problems.store.bundled import CATALOGUE
from problems.store.storing import store_package
from sandbox.languages.signature import as_keys
from submissions.models import Job
from tests.support import addition


def test_the_recorded_diagnosis_is_what_the_engine_gives_now():
    source, recorded = example()
    package, solution = read_package(CATALOGUE / EXAMPLE_PROBLEM), Solution("python", source)
    verdict = grade(package.task, package.cases, solution).verdict
    findings = diagnose(VisibleProblem.of_package(package), solution, verdict)
    text = RECORDING.dump_json(Recording(as_keys(package.task.signature), findings), indent=2)
    assert RECORDING.validate_json(text) == recorded, f"diagnosis.json should be:\n{text.decode()}"
    assert (verdict, findings.trap) == ("wrong_answer", "avoids-snakes")


def test_it_shows_the_diagnosis_and_where_to_start_and_runs_nothing(client, work):
    store_package(addition.package(slug=EXAMPLE_PROBLEM, study={"drawing": "board"}), publish=True)
    page = client.get("/").text
    for part in (
        "Avoids snakes",
        "Your code gives",
        'class="drawing-frame"',
        "Start with S1",
        "Sign up",
    ):
        assert part in page
    assert "A roadmap of 2 patterns" in page
    assert "Copy to the Run box" not in page
    assert not Job.objects.exists()


def test_it_offers_nothing_that_the_site_lacks(client, problem, settings):
    settings.SIGNUP = "closed"
    page = client.get("/").text
    assert "Browse the problems" in page
    assert "Log in to plan" in page
    assert not any(part in page for part in ("snakesAndLadders", "Sign up", "A roadmap of"))


@pytest.mark.parametrize("query", ["q=a+b", "topic=Graph&page=2", "status=solved", "difficulty="])
def test_the_lists_filters_lead_to_the_list(client, query):
    assert client.get(f"/?{query}").url == f"/problems/?{query}"
