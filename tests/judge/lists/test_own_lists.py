"""Making, filling, ordering and deleting one's own lists."""

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from judge.users.models import User
from problems.models import Problem
from problems.store.storing import store_package
from submissions.own_lists import changing
from submissions.own_lists.models import ListedProblem, OwnList
from submissions.progress.marks import set_marks
from tests.support import addition


@pytest.fixture
def page(member):
    """The address of a list that holds a, b and c. There is a problem d too."""
    address = member.post("/my-lists/", {"name": "  Week <b>one</b> "}).url
    for slug in "abcd":
        store_package(addition.package(slug=slug, title=f"Title {slug}"), publish=True)
    for slug in "abc":
        member.post(address, {"problem": slug, "add": "", "in_place": ""})
    return address


def order(client, page):
    return "".join(row[0].slug for row in client.get(page).context["rows"])


def test_it_shows_progress_and_the_next_problem(member, learner, page):
    set_marks(learner.id, Problem.objects.get(slug="a").id, marked_solved=True)
    for address in (page, "/my-lists/"):
        text = member.get(address).text
        assert "<strong>1</strong> of 3 solved" in text
        assert "Week &lt;b&gt;one" in text
        assert "Title b</a>" in text.partition("Next: ")[2].partition("\n")[0]


@pytest.mark.parametrize(
    ("form", "expected"),
    [
        ({"problem": "d", "add": ""}, "abcd"),
        ({"problem": "a", "add": ""}, "abc"),
        ({"problem": "b", "remove": ""}, "ac"),
        ({"problem": "c", "before": "a"}, "cab"),
        ({"problem": "a", "after": "b"}, "bac"),
        ({"problem": "a", "before": "a"}, "abc"),
    ],
)
def test_a_change_that_is_sent_twice_is_made_once(member, page, form, expected):
    assert member.post(page, form).url == page
    assert member.post(page, form | {"in_place": ""}).status_code == 200
    assert order(member, page) == expected


def test_a_move_from_a_stale_page_is_refused(member, page):
    reply = member.post(page, {"problem": "a", "after": "d", "in_place": ""})
    assert (reply.status_code, "has changed" in reply.json()["detail"]) == (400, True)


def test_it_offers_what_a_search_finds(member, page):
    offered = member.get(page, {"q": "title"}).context["offered"]
    assert [is_held for _, _, is_held in offered] == [True, True, True, False]


def test_a_problem_is_put_in_lists_from_its_own_page(member, page):
    picker, first = "/problems/d/lists/", OwnList.objects.get()
    assert f'href="{picker}"' in member.get("/problems/d/").text
    assert f'href="{picker}"' in member.get("/problems/").text
    member.post(picker, {"add": first.pk})
    member.post(picker, {"name": "Second"})
    assert [is_held for _, is_held in member.get(picker).context["choices"]] == [True, True]
    member.post(picker, {"remove": first.pk})
    assert [is_held for _, is_held in member.get(picker).context["choices"]] == [False, True]


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        (" ", "Give the list a name"),
        ("x" * 61, "the limit is 60"),
        ("SECOND", "already have"),
        ("a\0b", "U+0000"),
    ],
)
def test_a_bad_name_is_refused_and_comes_back(member, page, name, reason):
    member.post("/my-lists/", {"name": "Second"})
    for address in ("/my-lists/", page, "/problems/a/lists/"):
        reply = member.post(address, {"name": name})
        assert reply.status_code == 400
        assert reason in reply.text
        assert f'value="{name}"' in reply.text
    assert [each.name for each in OwnList.objects.all()] == ["Week <b>one</b>", "Second"]


def test_a_name_typed_after_the_login_ended_comes_back(client, learner):
    login = client.post("/my-lists/", {"name": "For Monday"}).url
    client.force_login(learner)
    assert 'value="For Monday"' in client.get(login, follow=True).text


def test_it_is_renamed_and_deleted_only_once_confirmed(member, page):
    member.post(page, {"name": "week <B>one</B>"})
    assert "Delete “week &lt;B&gt;one" in member.get(f"{page}delete/").text
    assert OwnList.objects.exists()
    member.post(f"{page}delete/")
    assert not ListedProblem.objects.exists()
    assert member.get(page).status_code == 404


def test_the_limits_hold(member, page, monkeypatch):
    monkeypatch.setattr(changing, "MOST_LISTS", 1)
    monkeypatch.setattr(changing, "MOST_PROBLEMS", 3)
    assert "which is the limit" in member.post("/my-lists/", {"name": "More"}).text
    assert "which is the limit" in member.post(page, {"problem": "d", "add": ""}).text
    Problem.objects.filter(slug="a").update(is_hidden=True)
    member.post(page, {"problem": "d", "add": ""})
    assert order(member, page) == "bcd"


def test_a_hidden_problem_keeps_its_place_and_a_deleted_one_leaves(member, page):
    Problem.objects.filter(slug="b").update(is_hidden=True)
    text = member.get(page).text
    assert "1 more problem is hidden" in text
    assert "Title b" not in text
    assert member.post(page, {"problem": "b", "add": ""}).status_code == 400
    Problem.objects.filter(slug="b").update(is_hidden=False)
    Problem.objects.filter(slug="c").delete()
    assert order(member, page) == "ab"


def test_the_problem_list_is_filtered_by_ones_own_list_alone(member, page):
    def listed(client):
        reply = client.get("/problems/", {"list": OwnList.objects.get().pk})
        return "".join(entry.slug for entry in reply.context["page"])

    member.post(page, {"problem": "c", "before": "a"})
    other = Client()
    other.force_login(User.objects.create_superuser("root"))
    assert (listed(member), listed(other), listed(Client())) == ("cab", "abcd", "abcd")
    assert other.post("/problems/d/lists/", {"add": OwnList.objects.get().pk}).status_code == 400
    assert order(member, page) == "cab"


def test_more_lists_take_no_more_queries(member, page):
    def count():
        with CaptureQueriesContext(connection) as queries:
            for address in ("/my-lists/", "/problems/a/lists/", "/problems/"):
                member.get(address)
        return len(queries)

    count()
    before = count()
    for name in "xyz":
        member.post("/problems/a/lists/", {"name": name})
    assert count() == before
