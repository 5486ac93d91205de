"""A learner's own input whose right answer does not fit the output limit."""

import pytest

from problems.definition.solution import Solution
from problems.definition.task import Task
from problems.store.storing import store_package
from sandbox.isolation.limits import Limits
from submissions.intake.submitting import start_run
from tests.support import addition
from tests.support.background import work_off

SOURCE = "print('a' * int(input().split()[0]))"


@pytest.mark.django_db
def test_the_run_names_the_size(learner):
    reference = Solution("python", SOURCE, "accepted/a.py")
    task = Task(limits=Limits(output_mb=1))
    store_package(addition.package(task=task, solutions=(reference,), traps=()), publish=True)
    run = start_run(learner.id, "add", "python", SOURCE, ["1", "1500000"])
    work_off()
    run.refresh_from_db()
    assert run.message == (
        "Input 2 cannot be run: the answer is 1.4 MiB (1,500,001 bytes), past the output limit "
        "of 1 MiB."
    )
