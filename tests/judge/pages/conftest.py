"""Fixtures for pages fetched with Django's client."""

import pytest

from submissions.models import Judging, Status, Submission


@pytest.fixture
def member(client, learner):
    client.force_login(learner)
    return client


@pytest.fixture
def judged(problem, learner):
    """Stores a submission with its outcome, for pages to show."""

    def store(user=learner, source="pass", **outcome):
        submission = Submission.objects.create(
            user=user, problem=problem, language="python", source=source
        )
        outcome = {"status": Status.FINISHED, "verdict": "accepted", "total": 4} | outcome
        Judging.objects.create(
            submission=submission, revision=problem.published_revision, **outcome
        )
        return submission

    return store
