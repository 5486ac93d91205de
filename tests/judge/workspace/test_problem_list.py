"""Search, filters, marks and paging."""

import pytest
from django.utils import timezone

from judge.workspace import problem_list
from problems.models import Problem
from problems.store.storing import store_package
from submissions.models import Progress
from tests.support import addition


@pytest.fixture
def catalogue(learner):
    def store(slug, title, difficulty, *topics, publish=True):
        package = addition.package(slug=slug, title=title, difficulty=difficulty, topics=topics)
        return store_package(package, publish=publish)

    solved = store("add", "Add", "easy", "Maths")
    tried = store("maze", "Élan Maze", "hard", "Graph", "C & C++")
    store("ring", "Ring <b>Road</b>", "easy", "Graph")
    store("draft", "Draft", "easy", publish=False)
    Progress.objects.create(user=learner, problem=solved, attempts=1, solved_at=timezone.now())
    Progress.objects.create(user=learner, problem=tried, attempts=2)


def slugs(client, **query):
    return [row.slug for row in client.get("/problems/", query).context["page"]]


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ({}, ["add", "maze", "ring"]),
        ({"q": "  maze éLAN "}, ["maze"]),
        ({"q": "graph"}, ["maze", "ring"]),
        ({"q": "%\0"}, []),
        ({"difficulty": "easy", "topic": "Graph"}, ["ring"]),
        ({"topic": "C & C++"}, ["maze"]),
        ({"status": "solved"}, ["add"]),
        ({"status": "attempted"}, ["maze"]),
        ({"status": "untried"}, ["ring"]),
        ({"page": "nonsense"}, ["add", "maze", "ring"]),
    ],
)
def test_the_list_shows_the_published_problems_that_match(member, catalogue, query, expected):
    assert slugs(member, **query) == expected


def test_a_problem_is_found_by_its_other_names_and_its_link(client, catalogue):
    link = {"title": "Elsewhere 146", "url": "https://example.org/hidden"}
    study = {"also_called": ["Sum of Two"], "link": link, "hints": ["A secret"]}
    Problem.objects.filter(slug="add").update(study=study, updated_at=timezone.now())
    found = {words: slugs(client, q=words) for words in ("sum of two", "146", "secret", "hidden")}
    assert found == {"sum of two": ["add"], "146": ["add"], "secret": [], "hidden": []}


def test_marks_are_ones_own(member, catalogue):
    own = member.get("/problems/").text
    assert own.count('aria-label="Solved"') == own.count('aria-label="Attempted"') == 1
    member.logout()
    assert 'role="img"' not in member.get("/problems/").text


def test_titles_and_searches_stay_text(client, catalogue):
    page = client.get("/problems/", {"q": "<b>"}).text
    assert "Ring &lt;b&gt;Road" in page
    assert "<b>" not in page


def test_paging_keeps_the_filters(client, catalogue, monkeypatch):
    monkeypatch.setattr(problem_list, "PAGE_SIZE", 1)
    assert 'href="?difficulty=easy&amp;page=2"' in client.get("/problems/?difficulty=easy").text
    assert slugs(client, difficulty="easy", page=2) == ["ring"]


def test_a_changed_or_hidden_problem_shows_at_once(client, catalogue):
    assert slugs(client, q="sum") == []
    problem = Problem.objects.get(slug="add")
    problem.title = "Sum"
    problem.save()
    assert slugs(client, q="sum") == ["add"]
    Problem.objects.filter(slug="maze").update(is_hidden=True)
    assert slugs(client) == ["add", "ring"]


def test_the_list_is_one_query_while_no_problem_changes(
    client, catalogue, django_assert_num_queries
):
    client.get("/problems/")
    with django_assert_num_queries(1):
        client.get("/problems/")
