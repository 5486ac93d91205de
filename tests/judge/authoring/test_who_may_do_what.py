import re
from dataclasses import replace

import pytest
from django.contrib.auth.models import Permission

from judge.authoring.routes import ROUTES
from problems.definition.package import Trap
from problems.definition.solution import Solution
from problems.store.storing import store_package
from submissions.models import Operation
from tests.support import addition

MARKUP = "<img src=x onerror=alert(1)>"
QUERIES = {"case": "?case=sample/1", "case_data": "?case=sample/1"}


@pytest.fixture
def addresses(author):
    ids = {"problem": author.problem.id, "operation": author.run(kind="export").id}
    return {
        name: "/admin/problems/problem/"
        + re.sub(r"<int:(\w+)_id>", lambda found: str(ids[found[1]]), route)
        + QUERIES.get(name, "")
        for name, (route, _) in ROUTES.items()
    }


def log_in(client, learner, *actions):
    learner.is_staff = True
    learner.save()
    codenames = [f"{action}_problem" for action in actions]
    learner.user_permissions.set(Permission.objects.filter(codename__in=codenames))
    client.force_login(learner)


def statuses(request, addresses):
    return {name: request(address).status_code for name, address in addresses.items()}


def test_a_learner_and_staff_without_permission_reach_nothing(client, learner, addresses):
    client.force_login(learner)
    for request in (client.get, client.post):
        assert all("login" in request(address).url for address in addresses.values())
    log_in(client, learner)
    for request in (client.get, client.post):
        assert set(statuses(request, addresses).values()) == {403}


def test_the_view_permission_reads_all_and_changes_nothing(client, learner, addresses):
    log_in(client, learner, "view")
    assert set(statuses(client.post, addresses).values()) == {403}
    refused = {name for name, code in statuses(client.get, addresses).items() if code != 200}
    assert refused == {"create", "import", "delete", "preview", "start"}


def test_new_problems_take_the_add_permission(client, learner, addresses):
    log_in(client, learner, "change")
    refused = {name for name, code in statuses(client.get, addresses).items() if code == 403}
    assert refused == {"create", "import", "delete"}


def test_every_screen_shows_an_authors_text_as_text(author, addresses):
    plain = addition.package()
    path = f"wrong_answer/{MARKUP}.py"
    words = {"description": MARKUP, "hint": MARKUP}
    package = replace(
        plain,
        title=MARKUP,
        statement=MARKUP,
        task=replace(plain.task, rules=f"def validate(a, b):\n    raise ValueError({MARKUP!r})"),
        cases=(replace(plain.cases[0], **words), addition.case(MARKUP, 2, 2, **words)),
        solutions=(Solution("python", MARKUP, path),),
        traps=(Trap(MARKUP, (path,), MARKUP),),
    )
    store_package(package, publish=False)
    assert author.run(kind="verify").stage == Operation.Stage.FAILED
    more = [author.address(f"solution/?path={path}"), author.address(f"case/?case=secret/{MARKUP}")]
    replies = [author.client.get(address) for address in (*addresses.values(), *more)]
    pages = [reply.text for reply in replies if reply["Content-Type"].startswith("text/html")]
    assert sum("&lt;img" in page for page in pages) > 12
    assert not any("<img src=x" in page or 'onerror="' in page for page in pages)
