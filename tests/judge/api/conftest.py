import pytest
from django.test import Client

from judge.users.tokens import create_token


@pytest.fixture
def client_of():
    return lambda user: Client(headers={"Authorization": f"Bearer {create_token(user, 'test')}"})


@pytest.fixture
def api(client_of, learner, problem):
    return client_of(learner)
