"""A large catalogue is published as outlines, and nothing is judged on one or copied from one."""

import pytest

from judge.management.base import UsageError
from judge.management.problem_argument import find_stored
from problems.formats.kattis.reader import read_package
from problems.models import OutlineError, Problem
from problems.store import bundled
from problems.store.drafts import open_draft
from problems.store.loading import load_package, samples_of
from problems.store.stored_cases import cases_of
from problems.store.storing import store_package
from submissions.intake.submitting import submit
from submissions.models import Job
from submissions.preparation import queue_preparation
from submissions.probe_sets import planning
from tests.support import addition
from tests.support.author import Author
from tests.support.background import claim, do_one, work_off

pytestmark = pytest.mark.django_db

RIGHT_ON_THE_SAMPLE = addition.solution("return 3")


def write(folder, **changes):
    addition.write_package(folder, **changes)
    (folder / "problem.yaml").write_text(
        f"{(folder / 'problem.yaml').read_text()}limits: {{time_limit: 1}}\n"
    )


def start():
    assert bundled.load_catalogue(defer=queue_preparation) == {}


def published():
    return Problem.objects.published().get().published_revision


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch, settings, db):
    settings.CATALOGUE = None
    monkeypatch.setattr(bundled, "CATALOGUE", tmp_path)
    monkeypatch.setattr(bundled, "_MOST_READ_AT_ONCE", 0)
    write(tmp_path / "add")
    start()
    return tmp_path / "add"


def test_an_outline_is_shown_at_once(client):
    assert client.get("/healthz").status_code == 200
    assert "Submit judges all the cases" in client.get("/problems/add/").text
    assert [each.name for each in samples_of(published())] == ["1"]
    assert published().cases.count() == 1


def test_its_samples_are_never_taken_for_all_its_cases():
    for take in (cases_of, load_package):
        with pytest.raises(OutlineError):
            take(published())
    with pytest.raises(OutlineError), open_draft(Problem.objects.get()):
        pass
    assert planning._published() == {}


def test_spare_work_makes_it_the_revision_that_an_import_would(folder):
    start()
    assert Job.objects.count() == 1
    work_off(Job.Priority.SPARE)
    assert (published().number, published().case_count) == (1, 4)
    store_package(read_package(folder), publish=True)
    assert published().number == 1
    start()
    assert not Job.objects.exists()


def test_a_submission_does_not_wait_for_the_spare_work(learner):
    submission = submit(learner.id, "add", "python", RIGHT_ON_THE_SAMPLE)
    spare = Job.objects.get(kind=Job.Kind.PREPARATION)
    assert do_one(Job.Priority.VERDICT)
    judging = submission.judgings.get()
    assert (judging.verdict, judging.passed, judging.total) == ("wrong_answer", 1, 4)
    keys = list(published().cases.values_list("key"))
    assert Job.objects.filter(id=spare.id).exists()
    work_off(Job.Priority.SPARE)
    assert list(published().cases.values_list("key")) == keys


def test_of_two_that_prepare_it_at_once_the_first_stores_it(monkeypatch):
    store_ahead, keys = bundled.store_data_ahead, []

    def be_overtaken(cases):
        monkeypatch.setattr(bundled, "store_data_ahead", store_ahead)
        bundled.prepare(Problem.objects.get())
        keys.extend(published().cases.values_list("key"))

    monkeypatch.setattr(bundled, "store_data_ahead", be_overtaken)
    work_off(Job.Priority.SPARE)
    assert len(keys) == 4
    assert list(published().cases.values_list("key")) == keys


def test_an_admin_waits_for_it_and_is_served_first(admin_client):
    for _ in range(2):
        page = Author(admin_client).get("cases/")
    assert "Its hidden cases are being made" in page.text
    assert page["Refresh"] == "2"
    assert Job.objects.filter(priority=Job.Priority.PROMPT).count() == 1
    work_off(Job.Priority.PROMPT)
    assert "b-large" in Author(admin_client).get("cases/").text


def test_a_command_gets_it_whole():
    assert bundled.load_catalogue(only="add") == {}
    assert len(cases_of(published())) == 4


def test_an_outline_from_before_an_upgrade_takes_the_new_package(folder):
    write(folder, title="Sum", cases=(addition.case("d-new", 8, 9),))
    start()
    work_off(Job.Priority.SPARE)
    revision = published()
    assert (revision.problem.title, revision.number, revision.case_count) == ("Sum", 1, 5)


def test_after_an_upgrade_the_old_revision_judges_until_the_new_is_ready(folder):
    work_off(Job.Priority.SPARE)
    write(folder, cases=(addition.case("d-new", 8, 9),))
    start()
    assert len(cases_of(published())) == 4
    work_off(Job.Priority.SPARE)
    assert (published().number, published().case_count) == (2, 5)


def test_an_edit_made_while_it_is_being_prepared_is_kept(folder):
    work = claim(Job.Priority.SPARE)
    store_package(addition.package(title="Ours", cases=addition.package().cases[:2]), publish=False)
    work.perform(lambda done: None)
    draft = Problem.objects.get().revisions.get(number=None)
    assert (draft.pending_wording["title"], draft.cases.count()) == ("Ours", 2)
    assert len(cases_of(published())) == 4


def test_under_an_imported_draft_it_takes_the_wording_that_goes_with_its_cases(folder):
    store_package(addition.package(title="Ours"), publish=False)
    write(folder, title="Sum")
    work_off(Job.Priority.SPARE)
    assert Problem.objects.get().title == "Sum"


def test_one_that_was_imported_over_keeps_no_admin_waiting(admin_client):
    store_package(addition.package(title="Ours"), publish=True)
    assert "b-large" in Author(admin_client).get("cases/").text
    work_off(Job.Priority.SPARE)
    assert Problem.objects.get().title == "Ours"


def test_a_command_says_why_it_cannot_be_prepared(folder):
    (folder / "data/secret/a-zero.in").write_text("-1\n1\n")
    with pytest.raises(UsageError, match="a must not be negative"):
        find_stored("add")


def test_one_that_cannot_be_prepared_is_logged_and_tried_at_the_next_start(folder, caplog):
    (folder / "data/secret/a-zero.in").write_text("-1\n1\n")
    work_off(Job.Priority.SPARE)
    assert "a must not be negative" in caplog.text
    assert published().is_outline
    start()
    assert Job.objects.get().kind == Job.Kind.PREPARATION
