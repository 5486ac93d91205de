"""The page of API tokens."""

import pytest

from judge.users.models import ApiToken
from judge.users.tokens import create_token, find_owner

ADDRESS = "/accounts/tokens/"


def test_a_new_token_is_shown_once_and_never_cached(member, learner):
    response = member.post(ADDRESS, {"name": "laptop"})
    token = response.context["new_token"]
    assert token in response.text
    assert "no-store" in response["Cache-Control"]
    assert find_owner(token) == learner
    assert token not in member.get(ADDRESS).text


@pytest.mark.parametrize("name", [" ", "x" * 101, "a\0b"])
def test_a_bad_name_is_refused(member, name):
    assert "errorlist" in member.post(ADDRESS, {"name": name}).text
    assert not ApiToken.objects.exists()


def test_anothers_token_is_neither_listed_nor_revoked(member, django_user_model):
    token = create_token(django_user_model.objects.create_user("other"), "not yours")
    response = member.post(f"{ADDRESS}{ApiToken.objects.get().id}/revoke/", follow=True)
    assert "You have no such token" in response.text
    assert "not yours" not in response.text
    assert find_owner(token)
