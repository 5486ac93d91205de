"""What the workspace shows, and its form where there are no scripts."""

from types import SimpleNamespace

import pytest

from judge.ui import tags
from problems.definition.task import Task
from problems.store.storing import store_package
from submissions.intake.availability import store_report
from submissions.models import Run, Submission
from tests.support import addition

ADDRESS = "/problems/add/"
FORM = {"language": "python", "source": "line one\r\nline <two>", "action": "submit"}


def test_examples_come_between_the_story_and_the_constraints(client, db):
    sample = addition.case("1", 1, 2, is_sample=True, description="One *and* two.")
    store_package(
        addition.package(statement="Story.\n\n## Constraints\n\nSmall.", cases=(sample,)),
        publish=True,
    )
    page = client.get(ADDRESS).text
    parts = ["Story.", "a = 1\nb = 2", "One <em>and</em> two.", "<h2>Constraints"]
    assert sorted(parts, key=page.index) == parts


def test_hidden_cases_and_references_are_not_in_the_page(member, problem):
    page = member.get(ADDRESS).text
    assert str(addition.SECRET) not in page
    assert "return a + b" not in page


def test_a_draft_or_hidden_problem_is_not_found(client, problem):
    store_package(addition.package(slug="draft"), publish=False)
    problem.is_hidden = True
    problem.save()
    assert client.get("/problems/draft/").status_code == client.get(ADDRESS).status_code == 404


def test_a_language_that_is_off_says_why_and_is_not_the_default(client, problem):
    report = {
        "python": {"ok": False, "detail": "python3 is not installed."},
        "java": {"ok": True, "detail": "Java 17.0.1"},
    }
    store_report("worker", report)
    response = client.get(ADDRESS)
    assert " disabled>Python (switched off)<" in response.text
    assert "python3 is not installed." in response.text
    assert " selected>Java 17.0.1<" in response.text


def test_a_stdin_problem_says_so_and_with_no_samples_asks_for_an_input(client, db):
    store_package(addition.package(task=Task(), cases=(addition.case("1", 1, 2),)), publish=True)
    page = client.get(ADDRESS).text
    assert "Read standard input" in page
    assert 'value="own" checked' in page


@pytest.fixture
def no_bundle(monkeypatch):
    monkeypatch.setattr(tags, "finders", SimpleNamespace(find=lambda path: None))
    tags.has_bundle.cache_clear()
    yield
    tags.has_bundle.cache_clear()


def test_built_without_npm_the_page_is_styled_and_asks_for_no_bundle(client, problem, no_bundle):
    page = client.get(ADDRESS).text
    assert "styles/plain.css" in page
    assert "<noscript>" not in page
    assert "bundle/" not in page


def test_the_posted_form_submits_and_the_page_refreshes_until_the_verdict(member, problem):
    page = member.post(ADDRESS, FORM, follow=True).text
    assert Submission.objects.get().source == "line one\nline <two>"
    assert "line one\nline &lt;two&gt;</textarea>" in page
    assert 'http-equiv="refresh"' in page


def test_the_posted_form_keeps_the_draft_through_a_change_of_language_and_a_reset(member, problem):
    reset = FORM | {"action": "reset", "shown_language": "python"}
    page = member.post(ADDRESS, reset | {"language": "java"}, follow=True).text
    assert "line &lt;two&gt;</textarea>" not in page
    assert "line &lt;two&gt;</textarea>" in member.get(ADDRESS).text
    assert "line &lt;two&gt;</textarea>" not in member.post(ADDRESS, reset, follow=True).text
    versions = member.get("/api/v1/me/drafts/add/python").json()["items"]
    assert [each["text"] for each in versions] == [None, "line one\nline <two>"]


def test_the_posted_form_runs_an_own_input(member, problem):
    member.post(ADDRESS, FORM | {"action": "run", "tried": "own", "input": "a = 4, b = 5"})
    assert Run.objects.get().inputs == ["4\n5\n"]


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"language": "cobol"}, "There is no language"),
        ({"action": "run", "tried": "own", "input": "4"}, "b is missing"),
    ],
)
def test_a_refused_form_comes_back_with_the_code_and_the_reason(member, problem, change, reason):
    response = member.post(ADDRESS, FORM | change)
    assert response.status_code == 400
    assert reason in response.text
    assert "line &lt;two&gt;</textarea>" in response.text


def test_the_form_keeps_to_the_rate_limit(member, problem, settings):
    settings.SUBMIT_RATE = "1/hour"
    member.post(ADDRESS, FORM)
    response = member.post(ADDRESS, FORM)
    assert response.status_code == 429
    assert int(response["Retry-After"]) > 0


def test_a_guests_form_keeps_the_code_and_submits_nothing(client, problem):
    assert "line &lt;two&gt;</textarea>" in client.post(ADDRESS, FORM).text
    assert not Submission.objects.exists()


@pytest.mark.parametrize("query", ["submission=x", "submission=-1", "run=" + "9" * 30])
def test_asking_to_open_what_does_not_exist_is_not_found(member, problem, query):
    assert member.get(f"{ADDRESS}?{query}").status_code == 404


def test_a_submission_opens_only_with_its_own_problem(member, judged):
    store_package(addition.package(slug="other"), publish=True)
    assert member.get(f"/problems/other/?submission={judged().id}").status_code == 404
