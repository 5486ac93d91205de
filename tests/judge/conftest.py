"""Fixtures for pages and routes fetched with Django's client."""

import pytest
from django.test import Client

from judge.users.tokens import create_token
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


@pytest.fixture
def client_of():
    return lambda user: Client(headers={"Authorization": f"Bearer {create_token(user, 'test')}"})


@pytest.fixture
def api(client_of, learner, problem):
    return client_of(learner)
