"""A new password ends the API tokens, wherever it is set."""

import pytest
from django.test import Client

from judge.accounts.passwords import password_link
from judge.users.models import User
from judge.users.tokens import create_token, find_owner, find_token

OLD, NEW = "seven rungs up", dict.fromkeys(("password1", "password2"), "a new long phrase")


@pytest.fixture
def ada(db):
    return User.objects.create_user("ada", password=OLD)


@pytest.mark.parametrize("way", ["link", "admin", "own"])
def test_a_new_password_ends_the_tokens(ada, client, admin_client, admin_user, way):
    own = [create_token(ada, "laptop"), create_token(ada, "scraper", is_for_metrics=True)]
    anothers = create_token(admin_user, "laptop")
    if way == "link":
        form = client.get(password_link(ada, "")).url
        assert all(map(find_token, own))
        assert "Your API tokens are revoked" in client.post(form, NEW, follow=True).text
    elif way == "admin":
        admin_client.post(f"/admin/accounts/user/{ada.id}/password/", NEW)
    else:
        client.force_login(ada)
        client.post("/accounts/password/change/", NEW | {"oldpassword": OLD})
    assert [find_token(token) for token in own] == [None, None]
    assert find_owner(anothers) == admin_user


def test_a_stronger_hash_of_the_same_password_ends_nothing(ada, settings):
    token = create_token(ada, "laptop")
    stronger = "django.contrib.auth.hashers.ScryptPasswordHasher"
    settings.PASSWORD_HASHERS = [stronger, *settings.PASSWORD_HASHERS]
    Client().post("/accounts/login/", {"login": "ada", "password": OLD})
    assert find_owner(token).password.startswith("scrypt")
