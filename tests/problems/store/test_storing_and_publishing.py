from dataclasses import replace

import pytest

from problems.definition.package import PackageError
from problems.models import Blob, FrozenRevisionError, Problem, Revision, StoredCase
from problems.store import publishing
from problems.store.loading import samples_of
from problems.store.publishing import PublishingError, publish_draft
from problems.store.stored_cases import cases_of
from problems.store.storing import store_package
from sandbox.isolation.limits import Limits
from tests.support import addition

pytestmark = pytest.mark.django_db


def test_a_stored_problem_gives_back_what_its_package_held(problem):
    package, revision = addition.package(), Revision.objects.get()
    assert (problem.title, revision.number, revision.case_count) == ("Add", 1, 4)
    assert revision.task == package.task
    assert revision.reference == package.reference
    assert [(case.name, case.hint, case.data) for case in cases_of(revision)] == [
        (case.name, case.hint, case.data) for case in package.cases
    ]
    assert [(x.data.input_text, x.data.answer_text) for x in samples_of(revision)] == [
        ("1\n2\n", "3\n")
    ]
    assert revision.traps.get().solutions == ["wrong_answer/minus.py"]


def test_samples_run_first_whatever_their_place():
    cases = addition.package().cases
    problem = store_package(addition.package(cases=cases[::-1]), publish=True)
    names = [case.name for case in cases_of(problem.published_revision)]
    assert names == ["1", "c-small", "b-large", "a-zero"]


def test_a_new_revision_leaves_the_old_one_and_shares_its_data(problem):
    blobs = Blob.objects.count()
    newer = store_package(addition.package(cases=addition.package().cases[:2]), publish=True)
    assert newer.published_revision.number == 2
    assert len(cases_of(newer.published_revision)) == 2
    assert len(cases_of(problem.published_revision)) == 4
    assert Blob.objects.count() == blobs


def test_a_changed_limit_makes_a_revision(problem):
    task = replace(addition.package().task, limits=Limits(time_seconds=2))
    assert store_package(addition.package(task=task), publish=True).published_revision.number == 2


def test_new_wording_alone_makes_no_revision(problem):
    newer = store_package(addition.package(title="Sum"), publish=True)
    assert newer.title == "Sum"
    assert list(Revision.objects.all()) == [problem.published_revision]


def test_learners_see_nothing_of_a_draft_until_it_is_published(problem):
    for title in ("First try", "Sum"):
        draft = addition.package(title=title, cases=addition.package().cases[:1])
        store_package(draft, publish=False)
    seen = Problem.objects.published().get()
    assert (seen.title, seen.published_revision.case_count) == ("Add", 4)
    seen = publish_draft(seen)
    assert (seen.title, seen.published_revision.case_count) == ("Sum", 1)


def test_a_published_revision_cannot_be_changed(problem):
    revision = problem.published_revision
    case = revision.cases.first()
    added = StoredCase(revision=revision, position=9, input=case.input, answer=case.answer)
    changes = [revision.save, case.save, case.delete, added.save, revision.solutions.first().save]
    for change in changes:
        with pytest.raises(FrozenRevisionError):
            change()


def test_a_draft_can_be_changed():
    draft = store_package(addition.package(), publish=False).revisions.get()
    assert len(cases_of(draft)) == 4
    draft.cases.last().delete()
    assert len(cases_of(draft)) == 3


@pytest.mark.parametrize(
    ("changes", "error", "cause"),
    [({"cases": ()}, PublishingError, "no cases"), ({"title": "x" * 201}, PackageError, "title")],
)
def test_a_package_that_is_refused_leaves_nothing(changes, error, cause):
    with pytest.raises(error, match=cause):
        store_package(addition.package(**changes), publish=True)
    assert not Problem.objects.exists()
    assert not Blob.objects.exists()


def test_a_later_column_counts_only_once_it_is_set(monkeypatch):
    monkeypatch.setitem(publishing._FIRST_COLUMNS, StoredCase, "name input answer")
    first = {"name": "1", "input": None, "answer": None}
    assert publishing.contents_of(StoredCase(name="1")) == first
    assert publishing.contents_of(StoredCase(name="1", hint="Add.")) == first | {"hint": "Add."}
