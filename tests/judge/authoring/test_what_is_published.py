"""Learners never get a problem with a part missing."""

from dataclasses import replace

import pytest

from problems.models import Problem
from problems.store.storing import store_package
from problems.store.study_material import code_of, study_of
from submissions.intake.submitting import start_run
from tests.support import addition
from tests.support.author import Author

SUM = "solution/?path=accepted/sum.py"
APPROACH = {"title": "Plus", "steps": ["Add."], "time": "1", "space": "1"}
STUDY = {
    "editorial": {"insight": "Add.", "approaches": [APPROACH | {"solutions": "accepted/sum.py"}]}
}
HIDDEN = addition.package().cases[1:]
CONTEST = addition.package(
    slug="contest", task=addition.Task(), cases=HIDDEN, solutions=(), traps=()
)


def shown_code(author):
    problem = author.problem
    return [each.path for each in code_of(problem, study_of(problem).editorial)[0]]


def test_the_editorial_follows_a_renamed_solution_when_that_is_published(author):
    store_package(addition.package(study=STUDY), publish=True)
    author.save(SUM, name="plus")
    author.save("solution/?path=accepted/plus.py", name="total")
    assert shown_code(author) == ["accepted/sum.py"]
    assert author.get("change/").context["differences"] == [
        "The held-back study material",
        "Solutions changed: accepted/total.py",
    ]
    assert "Left out for learners" not in author.get("study/").text
    author.run(kind="publish")
    assert shown_code(author) == ["accepted/total.py"]


@pytest.mark.slow
def test_the_editorial_is_as_it_was_when_the_renaming_is_discarded(author):
    store_package(addition.package(study=STUDY), publish=True)
    author.save(SUM, name="plus")
    author.post("discard/", seen=author.seen())
    assert author.package.study == STUDY


@pytest.mark.parametrize("changes", [{"delete": ""}, {"folder": "wrong_answer"}])
@pytest.mark.slow
def test_the_editorial_is_not_left_without_its_solution(author, changes):
    store_package(addition.package(study=STUDY), publish=True)
    assert "shows accepted/sum.py under “Plus”" in author.save(SUM, **changes).text
    assert author.problem.revisions.count() == 1


@pytest.mark.slow
def test_a_new_signature_names_the_examples_that_it_breaks(author):
    walkthrough = {"title": "Ones", "input": "a = 1, b = 1"}
    study = {"editorial": {"insight": "Add.", "walkthrough": walkthrough}}
    store_package(addition.package(study=study), publish=True)
    reply = author.save("settings/", signature="int add(int x, int y)")
    assert "on the Study tab: editorial: Ones" in reply.text


@pytest.mark.parametrize("signature", ["int echo(int n)", ""])
@pytest.mark.slow
def test_a_problem_with_no_statement_or_no_sample_is_refused_by_name(author, signature):
    values = {"title": "Echo", "difficulty": "easy", "signature": signature}
    author.client.post("/admin/problems/problem/add/", values)
    echo = Author(author.client, "echo")
    echo.save("case/", input="1", answer="1", is_sample=False)
    assert "Publishing needs a sample" in echo.get("change/").text
    assert "echo has no statement and no sample" in echo.run(kind="publish").summary
    assert echo.problem.published_revision is None


def test_a_published_problem_keeps_its_statement_and_a_sample(author):
    assert "needs a statement" in author.save("statement/", statement=" \r\n").text
    author.arrange("hide", "sample/1")
    assert "add has no sample" in author.run(kind="publish").summary


@pytest.mark.slow
def test_a_contest_package_needs_no_sample_then_or_later(author, learner):
    store_package(CONTEST, publish=False)
    contest = Author(author.client, "contest")
    contest.run(kind="publish")
    contest.save("settings/", time_seconds="3")
    assert contest.run(kind="publish").summary == "Published revision 2."
    assert "My own input" in author.client.get("/problems/contest/").text
    assert start_run(learner.id, "contest", "python", "print(1)", ["1 2"]).total == 1


@pytest.mark.slow
def test_a_problem_that_was_published_with_neither_still_opens_and_can_be_edited(author):
    revision = store_package(replace(CONTEST, slug="old"), publish=True).published_revision
    Problem.objects.filter(slug="old").update(statement="")
    signature = author.problem.published_revision.signature
    type(revision).objects.filter(id=revision.id).update(signature=signature)
    assert author.client.get("/problems/old/").status_code == 200
    assert "Changed title" in Author(author.client, "old").save("statement/", title="Older").text
