from io import StringIO

import pytest
from allauth.account.models import EmailAddress
from django.contrib.admin.models import LogEntry
from django.core.management import call_command
from django.test import Client

from judge.accounts.passwords import first_admin_advice
from judge.users.models import User
from tests.judge.accounts.reset_links import PASSWORD, choose_password

pytestmark = pytest.mark.django_db(transaction=True)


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


def test_no_link_is_printed_once_an_admin_has_come_in_through_a_provider(client):
    client.force_login(User.objects.create_superuser("grace"))
    assert first_admin_advice("http://testserver") == ""


def test_with_no_mail_server_no_mail_is_written_and_the_page_says_whom_to_ask(client, mailoutbox):
    fields = {"username": "ada", "email": "a@example.org", "password1": PASSWORD}
    client.post("/accounts/signup/", fields | {"password2": PASSWORD})
    EmailAddress.objects.filter(user__username="ada").update(verified=True)
    for ask in (Client().get, Client().post):
        assert "Ask an admin" in ask("/accounts/password/reset/", fields).text
    assert mailoutbox == []


def test_an_admin_makes_a_link_on_the_users_page(admin_client, learner):
    address = f"/admin/accounts/user/{learner.id}/reset-link/"
    assert address in admin_client.get(f"/admin/accounts/user/{learner.id}/change/").text
    assert "/reset/key/" not in admin_client.get(address).text
    page = admin_client.post(address)
    assert "no-store" in page["Cache-Control"]
    choose_password(page.context["link"])
    assert User.objects.get(id=learner.id).check_password(PASSWORD)
    assert LogEntry.objects.get().change_message == "Made a reset link."


def test_someone_who_is_switched_off_gets_no_link(admin_client, capsys):
    user = User.objects.create_user("ada", is_active=False)
    assert "switched off" in admin_client.post(f"/admin/accounts/user/{user.id}/reset-link/").text
    with pytest.raises(SystemExit):
        call_command("reset_link", "ada")
    assert capsys.readouterr() == ("", "The account ada is switched off.\n")
