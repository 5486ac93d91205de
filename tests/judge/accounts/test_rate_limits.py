"""Guessing and mass sign-up are stopped, and a classroom behind one address is not."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db.models import F
from django.test import Client

from judge.accounts.passwords import password_link
from judge.users.models import CountedEvent, User
from tests.support.forms import post_form
from tests.support.real_site import PYTHON_ONLY, Site

PASSWORD = "seven rungs up"
SCHOOL, ELSEWHERE = "192.0.2.1", "198.51.100.1"
LET_IN, WRONG, LIMITED = 302, 200, 429


@pytest.fixture
def ada(db):
    return User.objects.create_user("ada", "ada@example.com", PASSWORD)


def post(path, fields, address=SCHOOL, **headers):
    return Client(REMOTE_ADDR=address).post(f"/accounts/{path}/", fields, headers=headers)


def log_in(name, password=PASSWORD, address=SCHOOL, **headers):
    return post("login", {"login": name, "password": password}, address, **headers).status_code


def sign_up(name, again=PASSWORD, address=SCHOOL):
    fields = {"username": name, "password1": PASSWORD, "password2": again}
    return post("signup", fields, address).status_code


def let_pass(**time):
    CountedEvent.objects.update(expires_at=F("expires_at") - timedelta(**time))


def test_five_wrong_passwords_stop_that_address_for_five_minutes(ada):
    assert [log_in("ada", "guess") for _ in range(5)] == [WRONG] * 5
    refusal = post("login", {"login": "ada", "password": PASSWORD})
    assert (refusal.status_code, "Wait 5 minutes" in refusal.text) == (LIMITED, True)
    assert 240 < int(refusal["Retry-After"]) <= 300
    assert log_in("ada", address=ELSEWHERE) == LET_IN
    let_pass(minutes=5)
    assert log_in("ada") == LET_IN


def test_a_name_that_nobody_has_is_treated_alike(db):
    assert [log_in("nobody", "guess") for _ in range(6)] == [WRONG] * 5 + [LIMITED]


def test_no_spelling_or_header_buys_more_guesses(ada):
    names = ["ada", "ADA", " Ada ", "ada@example.com", "ADA@example.com", "aDa"]
    statuses = [
        log_in(name, "guess", host=f"localhost:{8000 + n}", x_forwarded_for=f"203.0.113.{n}")
        for n, name in enumerate(names)
    ]
    assert statuses == [WRONG] * 5 + [LIMITED]


def test_one_ipv6_network_is_one_address(ada):
    assert [log_in("ada", "guess", f"2001:db8::{n}") for n in range(6)] == [WRONG] * 5 + [LIMITED]
    assert log_in("ada", address="2001:db8:0:1::1") == LET_IN


def test_guesses_from_many_addresses_end_but_leave_the_owner_their_own(ada):
    assert log_in("ada") == LET_IN
    statuses = [log_in("ada", "guess", f"203.0.113.{n}") for n in range(26)]
    assert statuses == [WRONG] * 25 + [LIMITED]
    assert log_in("ada") == LET_IN


def test_guesses_at_many_accounts_end_but_shut_no_classmate_out(ada, settings):
    settings.LOGIN_LIMIT = 3
    assert sign_up("grace") == LET_IN
    assert [log_in(f"name-{n}", "guess") for n in range(4)] == [WRONG] * 3 + [LIMITED]
    assert (log_in("grace"), log_in("ada")) == (LET_IN, LIMITED)


@pytest.mark.slow
def test_a_class_signs_up_and_logs_in_from_one_address_with_mistakes(db):
    for name in (f"pupil-{n}" for n in range(25)):
        assert (sign_up(name, again="mistyped"), sign_up(name)) == (WRONG, LET_IN)
        assert (log_in(name, "mistyped"), log_in(name)) == (WRONG, LET_IN)


def test_even_right_passwords_have_a_limit(ada):
    assert [log_in("ada") for _ in range(31)] == [LET_IN] * 30 + [LIMITED]


def test_sign_ups_are_limited_and_refused_forms_less_so(db, settings):
    settings.SIGNUP_LIMIT = 2
    assert [sign_up(f"name-{n}") for n in range(3)] == [LET_IN, LET_IN, LIMITED]
    assert [sign_up("name-0", address=ELSEWHERE) for _ in range(11)] == [WRONG] * 10 + [LIMITED]
    let_pass(hours=1)
    assert sign_up("name-2") == LET_IN
    assert User.objects.count() == 3


@pytest.mark.parametrize(
    ("path", "field"),
    [
        ("password/change", "oldpassword"),
        ("email", "oldpassword"),
        ("data", "password"),
        ("reauthenticate", "password"),
    ],
)
def test_every_form_that_asks_for_the_password_counts_its_guesses(ada, path, field):
    client = Client(REMOTE_ADDR=SCHOOL)
    client.force_login(ada)
    assert [log_in("ada", "guess") for _ in range(4)] == [WRONG] * 4
    fields = {field: "guess", "action_add": ""}
    statuses = [client.post(f"/accounts/{path}/", fields).status_code for _ in range(2)]
    assert statuses == [WRONG, LIMITED]


def test_a_reset_link_ends_the_wait(ada):
    assert [log_in("ada", "guess") for _ in range(6)][-1] == LIMITED
    client = Client(REMOTE_ADDR=SCHOOL)
    form = client.get(password_link(ada, "")).url
    client.post(form, {"password1": "a new long phrase", "password2": "a new long phrase"})
    assert log_in("ada", "a new long phrase") == LET_IN


def test_what_is_kept_names_nobody(ada):
    log_in("ada", "guess")
    kept = str(list(CountedEvent.objects.values()))
    assert "expires_at" in kept
    assert SCHOOL not in kept


@pytest.mark.slow
def test_the_limit_holds_across_two_web_servers_with_no_redis(tmp_path):
    def guess(number):
        url = f"{sites[number % 2].url}/accounts/login/"
        forged = {"X-Forwarded-For": f"203.0.113.{number}", "X-Real-IP": f"203.0.113.{number}"}
        return post_form(url, {"login": "ada", "password": "guess"}, headers=forged).status_code

    # Only `up` would start the Redis that these look for.
    settings = PYTHON_ONLY | {"LADDER_CATALOGUE": "none"}
    with Site(tmp_path, **settings) as first, Site(tmp_path, **settings) as second:
        sites = [first, second]
        first.serve("web")
        second.serve("web", "--prepared")
        fields = {"username": "ada", "password1": PASSWORD, "password2": PASSWORD}
        assert post_form(f"{first.url}/accounts/signup/", fields).status_code == LET_IN
        with ThreadPoolExecutor(12) as pool:
            together = list(pool.map(guess, range(12)))
        assert Counter([*together, *map(guess, range(12, 18))]) == {WRONG: 5, LIMITED: 13}
        right = {"login": "ada", "password": PASSWORD}
        reply = post_form(f"{second.url}/accounts/login/", right, source="127.0.0.2")
        assert reply.status_code == LET_IN
