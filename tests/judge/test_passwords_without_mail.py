import re
from io import StringIO

import pytest
from django.core.management import call_command
from django.test import Client

from judge.accounts.models import User
from judge.accounts.passwords import first_admin_advice

PASSWORD = "a long enough phrase"

pytestmark = pytest.mark.django_db(transaction=True)


def choose_password(text, password=PASSWORD):
    browser = Client()
    form = browser.get(re.search(r"http://\S+", text)[0], follow=True).request["PATH_INFO"]
    browser.post(form, {"password1": password, "password2": password})
    return browser


def test_the_first_admin_has_no_password_until_the_link_is_used_once():
    advice = first_admin_advice("http://testserver")
    assert not User.objects.get().has_usable_password()
    assert choose_password(advice).get("/admin/").status_code == 200
    choose_password(advice, "another long phrase")
    assert User.objects.get().check_password(PASSWORD)
    assert first_admin_advice("http://testserver") == ""


def test_a_learner_who_took_the_name_is_not_made_an_admin():
    User.objects.create_user("Admin")
    assert "ladder createsuperuser" in first_admin_advice("http://testserver")
    assert not User.objects.get().is_superuser


def test_reset_link_lets_a_learner_choose_a_new_password(learner):
    call_command("reset_link", "ADA", "--url", "http://testserver/", stdout=(out := StringIO()))
    choose_password(out.getvalue())
    assert User.objects.get().check_password(PASSWORD)


def test_with_no_mail_server_the_reset_mail_is_printed(client, settings, capsys):
    from judge.settings import EMAIL_BACKEND

    settings.EMAIL_BACKEND = EMAIL_BACKEND
    User.objects.create_user("ada", "ada@example.org", "forgotten")
    client.post("/accounts/password/reset/", {"email": "ada@example.org"})
    choose_password(capsys.readouterr().out)
    assert User.objects.get().check_password(PASSWORD)
