import pytest

from problems.models import Blob
from problems.store.loading import load_package
from problems.store.storing import store_package
from submissions.operations.packages import ImportPackage
from submissions.operations.tidying import Tidier
from tests.support import addition

pytestmark = pytest.mark.django_db
PASSING = addition.case("passing", 1234, 1)


def stored():
    return set(Blob.objects.read(Blob.objects.values_list("digest", flat=True)).values())


def test_only_the_data_of_a_replaced_draft_is_deleted(admin_user):
    published = addition.package(pictures={"old.png": b"published"})
    problem = store_package(published, publish=True)
    store_package(addition.package(cases=(PASSING,), pictures={"a.png": b"gone"}), publish=False)
    store_package(addition.package(attachments={"a.txt": b"held back"}), publish=False)
    ImportPackage.start(admin_user.id, None, b"an upload")
    before, tidier = stored(), Tidier()
    tidier.tidy()
    assert stored() == before
    tidier.tidy()
    assert before - stored() == {PASSING.data.input, PASSING.data.answer, b"gone"}
    assert load_package(problem.published_revision).cases == published.cases


def test_data_that_comes_back_into_use_between_two_passes_is_kept():
    Blob.objects.keep([PASSING.data.input])
    tidier = Tidier()
    tidier.tidy()
    store_package(addition.package(cases=(PASSING,)), publish=False)
    tidier.tidy()
    assert PASSING.data.input in stored()
