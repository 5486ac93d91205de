"""Hints and the editorial reach a learner only when they have been earned or asked for."""

import pytest
from django.utils import timezone

from problems.models import Problem
from problems.store.storing import store_package
from submissions.models import Progress
from tests.support import addition
from tests.support.sample_material import STUDY

SECRETS = {"FIRST-HINT", "SECOND-HINT", "THE-INSIGHT"}
PAGE, API = "/problems/add/study/", "/api/v1/problems/add"


@pytest.fixture(autouse=True)
def problem(db):
    return store_package(addition.package(study=STUDY), publish=True)


def revealed(client):
    pages = [
        "/",
        "/problems/",
        "/problems/add/",
        "/problems/add/standing/",
        PAGE,
        f"{PAGE}editorial/",
    ]
    routes = ["/api/v1/problems", API, f"{API}/study"]
    texts = [client.get(path).text for path in pages + routes]
    return {secret for secret in SECRETS if any(secret in text for text in texts)}


def test_a_guest_sees_the_facts_and_can_open_nothing(client):
    assert "Reported at &lt;Acme&gt;." in client.get(PAGE).text
    assert 'href="https://example.com/add"' in client.get("/problems/add/").text
    assert client.post(f"{PAGE}hints/1/").url.startswith("/accounts/login/")
    assert client.post(f"{API}/give-up").status_code == 401
    assert client.get(f"{PAGE}editorial/").status_code == 403
    assert revealed(client) == set()


@pytest.mark.parametrize("route", [PAGE + "hints/{}/", API + "/hints/{}"])
def test_hints_open_one_at_a_time_and_the_last_unlocks_the_editorial(member, route):
    member.post(route.format(2))
    member.get(route.format(1))
    assert revealed(member) == set()
    for _click in range(2):
        member.post(route.format(1))
    assert revealed(member) == {"FIRST-HINT"}
    assert "<script>x" not in member.get(PAGE).text
    member.post(route.format(2))
    assert revealed(member) == SECRETS


def test_a_hint_out_of_turn_is_refused_with_the_reason(member):
    for number, reason in ((2, "hint 1 is next"), (3, "this problem has 2"), (0, "no such hint")):
        reply = member.post(f"{API}/hints/{number}")
        assert reply.status_code == 400
        assert reason in reply.json()["detail"]
    assert member.post("/api/v1/problems/nothing/hints/1").status_code == 404


@pytest.mark.parametrize("route", [f"{PAGE}give-up/", f"{API}/give-up"])
def test_giving_up_unlocks_the_editorial_for_that_learner_alone(member, django_user_model, route):
    member.post(route)
    assert revealed(member) == {"THE-INSIGHT"}
    member.force_login(django_user_model.objects.create_user("grace"))
    assert revealed(member) == set()


@pytest.mark.parametrize("field", ["solved_at", "marked_solved_at"])
def test_solving_unlocks_the_editorial_until_a_review_starts(member, learner, problem, field):
    now = timezone.now()
    Progress.objects.create(user=learner, problem=problem, review_due_at=now, **{field: now})
    assert revealed(member) == {"THE-INSIGHT"}
    Progress.objects.update(review_started_at=now)
    assert revealed(member) == set()


def test_with_no_hints_the_editorial_is_still_locked(member):
    Problem.objects.update(study={"editorial": STUDY["editorial"]})
    assert revealed(member) == set()


def test_the_code_is_the_published_revisions_and_never_a_wrong_solution(member):
    draft = addition.package(study=STUDY, solutions=())
    store_package(draft, publish=False)
    files = member.post(f"{API}/give-up").json()["files"]
    assert files == {"accepted/sum.py": {"language": "python", "source": addition.RIGHT}}
    page = member.get(PAGE).text
    assert '<span class="nc">Solution</span>' in page
    assert "Watch: A talk" in page


def test_only_problems_that_a_learner_can_open_are_linked(member):
    for slug in ("near", "hidden"):
        store_package(addition.package(slug=slug), publish=True)
    Problem.objects.filter(slug="hidden").update(is_hidden=True)
    member.post(f"{API}/give-up")
    page = member.get(PAGE).text
    assert [f"/problems/{slug}/" in page for slug in ("near", "hidden", "none")] == [
        True,
        False,
        False,
    ]


def test_stored_material_that_breaks_the_schema_costs_only_its_own_key(member):
    Problem.objects.update(study=STUDY | {"editorial": 7, "drawing": "sculpture"})
    assert "Open hint 1" in member.get("/problems/add/").text


def test_examples_and_typed_inputs_are_drawn_where_the_problem_has_a_drawing(client):
    address = "/problems/add/drawing/"
    assert client.post(address, {"input": "1 2"}).status_code == 404
    Problem.objects.update(study={"drawing": {"name": "grid", "rows": "a", "columns": "b"}})
    assert "A grid of 1 row and 2 columns" in client.get("/problems/add/").text
    assert "3 rows and 4 columns" in client.post(address, {"input": "a = 3, b = 4"}).text
    refused = client.post(address, {"input": "<b>"}).text
    assert "Not drawn" in refused
    assert "<b>" not in refused
