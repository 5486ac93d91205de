import pytest

from problems.store.storing import store_package
from problems.store.visible import visible_problem_of
from submissions.models import StoredProbeSet
from submissions.operations.verifying import Publish, Verify
from tests.problems.analysis.diagnosis import largest
from tests.support.background import work_off

TWINS = {name: largest.python("return numbers[0]", f"# {name}") for name in ("one", "other")}


def run(kind, user, problem):
    operation = kind.start(user.id, problem)
    work_off()
    operation.refresh_from_db()
    problem.refresh_from_db()
    return operation


def test_publishing_does_not_wait_for_the_traps_to_be_checked(admin_user):
    problem = store_package(largest.package(TWINS), publish=False)
    assert run(Publish, admin_user, problem).summary == "Published revision 1."
    assert not StoredProbeSet.objects.exists()


@pytest.mark.slow
def test_unnamed_traps_do_not_block_publishing_and_the_probes_are_kept_for_diagnoses(admin_user):
    problem = store_package(largest.package(TWINS), publish=False)
    verified = run(Verify, admin_user, problem)
    assert verified.summary == "Fit to publish, but 2 traps may go unnamed."
    assert "behaves like trap other" in verified.notes[0]
    assert run(Publish, admin_user, problem).summary == "Published revision 1."
    assert StoredProbeSet.objects.get().pk == visible_problem_of(problem.published_revision).digest
