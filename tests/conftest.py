"""Fixtures for tests of the site."""

import pytest

from problems.storing import store_package
from tests import addition
from tests.practice import Practice
from tests.real_site import Site


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """A real `ladder up` that all tests share, so none may harm it."""
    with Site(tmp_path_factory.mktemp("site")) as running:
        running.serve("up", "--workers", 2)
        yield running


@pytest.fixture
def problem(db):
    return store_package(addition.package(), publish=True)


@pytest.fixture
def learner(django_user_model):
    return django_user_model.objects.create_user("ada")


@pytest.fixture
def practice(learner, problem):
    return Practice(learner, problem)
