"""A site with a mail server verifies addresses, and sends reset links to those alone."""

import pytest
from allauth.account.models import EmailAddress
from django.test import Client

from judge.management.services import check_mail
from judge.users.models import User
from tests.support.servers.mail_server import MailServer

PASSWORD, ADDRESS = "seven rungs up", "ada@example.org"


@pytest.fixture
def server(db, settings):
    with MailServer() as running:
        settings.HAS_MAIL_SERVER = True
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = running.server_address
        yield running


def sign_up(client, name="ada", email=ADDRESS):
    fields = {"username": name, "email": email, "password1": PASSWORD, "password2": PASSWORD}
    return client.post("/accounts/signup/", fields, follow=True)


def ask_for_reset(email=ADDRESS, **headers):
    return Client().post("/accounts/password/reset/", {"email": email}, headers=headers)


def add_address(client, **fields):
    return client.post("/accounts/email/", {"action_add": "", "email": ADDRESS, **fields})


def send_again(client):
    return client.post("/accounts/email/", {"action_send": "", "email": ADDRESS}, follow=True)


def test_a_reset_link_goes_to_an_address_only_once_it_is_verified(client, server):
    assert "open the link that was just sent" in sign_up(client).text
    unverified = ask_for_reset()
    (link,) = server.links_to(ADDRESS)
    assert f"{ADDRESS} is verified" in client.post(link, follow=True).text
    assert ask_for_reset("Ada@Example.org").url == unverified.url
    _, link = server.links_to(ADDRESS)
    form = client.get(link).url
    client.post(form, {"password1": "a new long phrase", "password2": "a new long phrase"})
    assert User.objects.get().check_password("a new long phrase")


def test_nothing_goes_to_an_address_that_an_admin_typed_or_to_someone_switched_off(server):
    User.objects.create_user("ada", ADDRESS)
    off = User.objects.create_user("grace", is_active=False)
    EmailAddress.objects.create(user=off, email="grace@example.org", verified=True)
    assert [ask_for_reset(each).status_code for each in (ADDRESS, "grace@example.org")] == [302] * 2
    assert server.mails == []


def test_the_stranger_behind_a_mistyped_address_cannot_verify_it(client, server):
    sign_up(client)
    (link,) = server.links_to(ADDRESS)
    stranger = Client()
    assert stranger.post(link).url.startswith("/accounts/login/")
    sign_up(stranger, "stranger", "")
    assert stranger.post(link).status_code == 403
    assert not EmailAddress.objects.get().verified


def test_whoever_typed_an_address_first_does_not_keep_it_from_its_owner(client, server):
    sign_up(squatter := Client(), "squatter")
    assert "add the address afterwards" in sign_up(client).text
    sign_up(client, email="")
    add_address(client, oldpassword=PASSWORD)
    theirs, own = server.links_to(ADDRESS)
    client.post(own)
    assert "This address is taken" in squatter.get(theirs).text
    ask_for_reset()
    assert "your username is ada." in server.mails[-1].get_content()


@pytest.mark.parametrize("fields", [{}, {"oldpassword": ""}, {"oldpassword": "a guess"}])
def test_a_login_left_open_is_not_enough_to_add_an_address(client, server, fields):
    sign_up(client, email="")
    assert list(add_address(client, **fields).context["form"].errors) == ["oldpassword"]
    assert (EmailAddress.objects.count(), server.mails) == (0, [])


def test_an_account_with_no_password_adds_an_address_without_one(client, server):
    client.force_login(User.objects.create_user("ada"))
    assert "Current password" not in client.get("/accounts/email/").text
    add_address(client)
    assert len(server.links_to(ADDRESS)) == 1


def test_an_account_from_before_the_site_had_mail_is_asked_to_verify(client, server):
    def log_in():
        fields = {"login": "ada", "password": PASSWORD}
        return Client().post("/accounts/login/", fields, follow=True).text

    client.force_login(User.objects.create_user("ada", ADDRESS, PASSWORD))
    assert f"Verify {ADDRESS}" in log_in()
    send_again(client)
    client.post(*server.links_to(ADDRESS))
    assert f"Verify {ADDRESS}" not in log_in()


def test_links_lead_to_the_sites_address_whatever_host_the_request_names(client, server, settings):
    settings.SITE_URL = "http://judge.example.org"
    sign_up(client)
    EmailAddress.objects.update(verified=True)
    ask_for_reset(host="localhost:666")
    assert [link.split("/")[2] for link in server.links_to(ADDRESS)] == ["judge.example.org"] * 2


def test_nobody_is_sent_more_than_five_mails_of_a_kind_an_hour(client, server):
    sign_up(client)
    assert "Too many were asked for" in [send_again(client) for _ in range(5)][-1].text
    assert len(server.mails) == 5
    EmailAddress.objects.update(verified=True)
    assert [ask_for_reset().status_code for _ in range(6)] == [302] * 5 + [429]
    assert len(server.mails) == 10


@pytest.mark.timeout(60)
def test_a_silent_mail_server_is_given_up_on_and_nothing_is_lost(client, server, settings, caplog):
    assert check_mail().ok
    settings.EMAIL_TIMEOUT /= 100
    server.is_silent = True
    page = sign_up(client).text
    assert ("Account of ada" in page, "The mail server did not take it" in page) == (True, True)
    EmailAddress.objects.update(verified=True)
    assert "The mail could not be sent" in ask_for_reset().text
    assert "timed out" in caplog.text
    assert "/accounts/" not in caplog.text
    assert not check_mail().ok
