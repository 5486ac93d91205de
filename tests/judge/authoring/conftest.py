import pytest
from django.test import Client

from submissions.operations import cases as case_operations
from tests.support.author import Author
from tests.support.background import work_off


@pytest.fixture
def author(admin_client, problem, monkeypatch):
    # While the form waits for a worker, the test is that worker.
    monkeypatch.setattr(case_operations, "_pause", work_off)
    return Author(admin_client)


@pytest.fixture
def colleague(author, django_user_model):
    client = Client()
    client.force_login(django_user_model.objects.create_superuser("grace"))
    return Author(client)
