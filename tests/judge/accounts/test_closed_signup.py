"""With sign-up closed nobody joins by themselves, and an admin adds people."""

from io import StringIO

import pytest
from django.core.management import call_command
from django.test import Client

from judge.users.models import User
from tests.judge.accounts.reset_links import PASSWORD, choose_password


@pytest.mark.parametrize("mode", ["closed", "oidc"])
def test_the_form_is_gone_and_sending_it_makes_no_account(client, db, settings, mode):
    settings.SIGNUP = mode
    assert "password1" not in client.get("/accounts/signup/").text
    fields = {"username": "ada", "password1": PASSWORD, "password2": PASSWORD}
    client.post("/accounts/signup/", fields)
    assert not User.objects.exists()
    settings.SIGNUP = "open"
    client.post("/accounts/signup/", fields)
    assert User.objects.exists()


@pytest.mark.django_db(transaction=True)
def test_an_admin_adds_someone_who_then_chooses_a_password(admin_client, settings):
    settings.SIGNUP = "closed"
    no_addresses = {"emailaddress_set-TOTAL_FORMS": 0, "emailaddress_set-INITIAL_FORMS": 0}
    fields = {"username": "ada", "usable_password": "false", **no_addresses}
    assert admin_client.post("/admin/accounts/user/add/", fields).status_code == 302
    call_command("reset_link", "ada", "--url", "http://testserver", stdout=(link := StringIO()))
    choose_password(link.getvalue())
    reply = Client().post("/accounts/login/", {"login": "ada", "password": PASSWORD})
    assert reply.status_code == 302
