"""Walks every route as each kind of visitor, and holds the answers to the rows in tables/.

A row gives each visitor's status, or `login` for a redirect to the login page. {Names} stand for
the rows in conftest.py, which are the learner's. Staff are those of `ladder token --staff`, and the
admin is a superuser.
"""

import re
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import pytest
from asgiref.sync import async_to_sync
from django.db import connections, transaction
from django.test import Client
from django.urls import get_resolver, resolve

from judge.urls import api
from tests.judge.routes.conftest import PRIVATE
from tests.support import addition
from tests.support.open_page import INLINE_CODE

VISITORS = ("stranger", "learner", "other", "staff", "admin")
WORK = {"problem": "add", "language": "python", "source": "pass"}
BODIES = {
    "/api/v1/submissions": WORK,
    "/api/v1/runs": WORK,
    "/api/v1/me/progress/add": {"bookmarked": True},
    "/api/v1/me/drafts/add/python": {"text": "pass"},
    "/api/v1/me/notes/add": {"text": "More.", "version": 0},
}
FORM = {"kind": "export", "text": "More."}
PARAMETERS = "q page problem case path next topic difficulty status limit offset wait last jumps"
PARAMETERS += " list order name"
REFUSALS = {"login", "401", "403", "404", "405"}


class Row(NamedTuple):
    method: str
    address: str
    answers: dict[str, str]

    @property
    def route(self):
        return resolve(self.address.format_map(defaultdict(int)).partition("?")[0]).route


def read_table():
    tables = sorted(Path(__file__).with_name("tables").iterdir())
    for line in "".join(table.read_text() for table in tables).splitlines():
        if line and not line.startswith("#"):
            method, address, *answers = line.split()
            yield Row(method, address, dict(zip(VISITORS, answers, strict=True)))


TABLE = list(read_table())


def routes_of(patterns, prefix=""):
    for each in patterns:
        route = prefix + str(each.pattern).removeprefix("^" if prefix else "")
        yield from routes_of(each.url_patterns, route) if hasattr(each, "url_patterns") else [route]


class Walker:
    """Each request starts from the same site: what it changes is undone."""

    def __init__(self, user, ids, **options):
        self.ids = ids
        self.client = Client(raise_request_exception=False, **options)
        if user:
            self.client.force_login(user)
        self.login = self.client.cookies.output(attrs=[], header="", sep=";")

    def ask(self, method, address):
        self.client.cookies.clear()
        self.client.cookies.load(self.login)
        options = {} if method == "GET" else {"data": FORM}
        if options and address.startswith("/api/"):
            options = {"data": BODIES.get(address, {}), "content_type": "application/json"}
        # Routes that wait hand their connection back to the pool, which would end the transaction.
        with transaction.atomic(), patch.object(type(connections["default"]), "close"):
            reply = getattr(self.client, method.lower())(address.format(**self.ids), **options)
            reply.whole = async_to_sync(_read)(reply) if reply.streaming else reply.content
            transaction.set_rollback(True)
        is_login = reply.get("Location", "").partition("?")[0].endswith("/login/")
        reply.answer = "login" if is_login else str(reply.status_code)
        return reply


async def _read(reply):
    return b"".join([chunk async for chunk in reply])


def faults_of(reply, visitor):
    text = reply.whole.decode(errors="replace")
    if PRIVATE in text and visitor in ("stranger", "other"):
        yield "shows what the learner wrote"
    if str(addition.SECRET) in text and visitor not in ("staff", "admin"):
        yield "shows a hidden case"
    if reply.get("Content-Type", "").startswith("text/html"):
        policy = reply.get("Content-Security-Policy", "")
        if "default-src 'self'" not in policy or "unsafe" in policy:
            yield f"has the policy {policy!r}"
        if inline := INLINE_CODE.search(text):
            yield f"has inline code: {inline[0]}"


def test_every_route_has_a_row_in_the_table():
    unknown = set(routes_of(get_resolver().url_patterns)) - {row.route for row in TABLE}
    assert not unknown, "Say in tables/ who may use these."


def test_every_method_of_the_api_has_a_row_in_the_table():
    known = {(row.method, row.route) for row in TABLE}
    for path, methods in api.get_openapi_schema()["paths"].items():
        route = resolve(path.format_map(defaultdict(int))).route
        assert {(method.upper(), route) for method in methods} <= known


@pytest.mark.parametrize("visitor", VISITORS)
def test_each_visitor_gets_what_the_table_says_and_no_secret(people, ids, visitor):
    walker, wrong = Walker(people[visitor], ids), []
    for row in TABLE:
        reply = walker.ask(row.method, row.address)
        faults = list(faults_of(reply, visitor))
        if reply.answer != row.answers[visitor]:
            faults.append(f"answers {reply.answer}, not {row.answers[visitor]}")
        wrong += [f"{row.method} {row.address} {fault}" for fault in faults]
    assert not wrong, "\n".join(wrong)


@pytest.mark.slow
@pytest.mark.parametrize("visitor", VISITORS)
def test_posting_breaks_no_page_and_opens_none_that_was_refused(people, ids, visitor):
    walker, wrong = Walker(people[visitor], ids), []
    for row in TABLE:
        if row.method == "GET" and not row.address.startswith("/api/"):
            reply = walker.ask("POST", row.address)
            faults = list(faults_of(reply, visitor))
            is_opened = row.answers[visitor] in REFUSALS and reply.answer not in REFUSALS
            if is_opened or reply.status_code == 500:
                faults.append(f"answers {reply.answer}")
            wrong += [f"POST {row.address} {fault}" for fault in faults]
    assert not wrong, "\n".join(wrong)


@pytest.mark.slow
def test_another_site_can_send_no_form_in_an_admins_name(people, ids):
    walker = Walker(people["admin"], ids, enforce_csrf_checks=True)
    answers = {
        row.address: walker.ask("POST" if row.method == "GET" else row.method, row.address).answer
        for row in TABLE
        if row.method != "GET" or not row.address.startswith("/api/")
    }
    assert {address: answer for address, answer in answers.items() if answer != "403"} == {}


@pytest.mark.slow
@pytest.mark.parametrize("odd", ["9" * 30, "%00", "%ED%A0%80"], ids=["huge", "nul", "surrogate"])
def test_odd_text_in_an_address_breaks_no_route(people, ids, odd):
    """PostgreSQL refuses more of these than SQLite, so the run on it matters most."""
    walker = Walker(people["admin"], ids)
    query = "&".join(f"{name}={odd}" for name in PARAMETERS.split())
    asked = set()
    for row in TABLE:
        path = row.address.partition("?")[0]
        asked.add((row.method, f"{path}?{query}"))
        asked.add((row.method, re.sub(r"{\w+}|\b(add|1|stale|plan|tool)\b", odd, path)))
    broken = [" ".join(each) for each in sorted(asked) if walker.ask(*each).status_code == 500]
    assert not broken, "\n".join(broken)
