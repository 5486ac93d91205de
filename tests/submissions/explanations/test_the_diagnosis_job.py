from dataclasses import replace

import pytest

from judge.results.serialising import submission_result
from problems.analysis.visible_problem import VisibleProblem
from problems.store.storing import store_package
from submissions.intake.submitting import submit
from submissions.models import Job, StoredProbeSet
from submissions.queue import leases
from tests.problems.analysis.diagnosis import largest
from tests.support.background import claim, do_one

WRONG = largest.TRAPS["starts-at-zero"].source


@pytest.fixture(autouse=True)
def stored(db):
    return store_package(largest.package(), publish=True)


def judged(learner, source):
    submission = submit(learner.id, "largest", "python", source)
    assert do_one(Job.Priority.VERDICT)
    return lambda: submission_result(learner, submission.id)


def test_the_verdict_comes_first_and_the_diagnosis_follows_in_the_background(learner):
    read = judged(learner, WRONG)
    assert (read().verdict, read().diagnosis.status) == ("wrong_answer", "pending")
    assert leases.claim("worker", ["python"], Job.Priority.VERDICT) is None
    assert do_one(Job.Priority.PROMPT)
    found = read().diagnosis
    assert (found.status, found.trap) == ("finished", "starts-at-zero")
    assert (found.input, found.expected, found.actual) == ([[-1]], -1, 0)


@pytest.mark.parametrize("line", ["return max(numbers)", "return ("])
def test_none_applies_to_an_accepted_solution_or_a_compile_error(learner, line):
    assert judged(learner, largest.python(line).source)().diagnosis is None
    assert not Job.objects.filter(kind=Job.Kind.DIAGNOSIS).exists()


def test_a_diagnosis_that_is_given_up_ends_empty_and_leaves_the_verdict(learner, client):
    read = judged(learner, largest.python("return min(max(numbers), 99)").source)
    assert claim(Job.Priority.PROMPT).abandon("The judge failed.")
    result = read()
    assert (result.verdict, result.diagnosis.status) == ("wrong_answer", "finished")
    assert (result.diagnosis.input, result.diagnosis.trap) == (None, None)
    client.force_login(learner)
    page = client.get(f"/submissions/{result.id}/").text
    assert "No small failing input was found" in page
    assert "Try a large number." in page
    assert client.get(f"/problems/largest/?diagnosis={result.id}").status_code == 404


def test_the_panel_keeps_prints_as_text_and_is_its_owners_alone(learner, client, django_user_model):
    read = judged(learner, largest.python("print('<i>')", "return max(0, *numbers)").source)
    assert do_one(Job.Priority.PROMPT)
    panel, run_box = f"/submissions/{read().id}/diagnosis/", "/problems/largest/?diagnosis="
    client.force_login(learner)
    assert "&lt;i&gt;" in client.get(panel).text
    assert "numbers = [-1]</textarea>" in client.get(f"{run_box}{read().id}").text
    client.force_login(django_user_model.objects.create_user("another"))
    assert client.get(panel).status_code == client.get(f"{run_box}{read().id}").status_code == 404


def test_probes_are_made_once(learner, monkeypatch):
    judged(learner, WRONG)
    assert do_one(Job.Priority.PROMPT)
    monkeypatch.setattr("submissions.probe_sets.cache.make_probe_set", None)
    read = judged(learner, WRONG)
    assert do_one(Job.Priority.PROMPT)
    assert read().diagnosis.trap == "starts-at-zero"
    assert StoredProbeSet.objects.count() == 1


def test_cached_probes_lapse_with_the_rules_or_the_traps_but_not_with_hidden_cases():
    def digest(**changes):
        return VisibleProblem.of_package(largest.package(**changes)).digest

    package = largest.package()
    assert digest(cases=package.cases[:1]) == digest()
    assert digest(task=replace(package.task, rules="")) != digest()
    assert digest(traps={}) != digest()
