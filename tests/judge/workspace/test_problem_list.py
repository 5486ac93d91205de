"""Search, filters, marks and paging."""

import pytest
from django.utils import timezone

from judge.workspace import problem_list
from problems.lessons.models import StudyList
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
        ({"status": "unsolved"}, ["maze", "ring"]),
        ({"order": "difficulty"}, ["add", "ring", "maze"]),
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


def test_a_result_says_which_other_name_found_it_on_the_page_and_in_the_api(client, catalogue):
    study = {"also_called": ["Orbital <i>Road</i>"]}
    Problem.objects.filter(slug="add").update(study=study, updated_at=timezone.now())
    assert "Also called “Orbital &lt;i&gt;" in client.get("/problems/", {"q": "roads"}).text

    def items(**query):
        return client.get("/api/v1/problems", query).json()["items"]

    found = [(item["slug"], item["found_by"]) for item in items(q="roads")]
    assert found == [("ring", []), ("add", ["Orbital <i>Road</i>"])]
    assert [item["slug"] for item in items(q="roads", offset=1)] == ["add"]
    [item] = items(topic="Graph", difficulty="hard")
    assert list(item) == ["slug", "title", "difficulty", "topics", "solved", "attempted"]


def test_the_order_is_the_roadmaps(client, catalogue):
    shown = {"title": "Roads", "is_published": True, "is_pattern": True}
    StudyList.objects.create(slug="roads", text="ring\nabsent\nmaze", **shown)
    assert slugs(client) == ["ring", "maze", "add"]
    assert slugs(client, q="graph") == ["ring", "maze"]
    assert slugs(client, order="title", difficulty="easy") == ["add", "ring"]


def test_no_match_says_what_to_try(client, catalogue):
    filtered = client.get("/problems/", {"q": "maze", "difficulty": "easy"}).text
    assert 'href="?q=maze">Search without the filters' in filtered
    nearest = client.get("/problems/", {"q": "maze of zebras"}).text.partition("The nearest")[2]
    assert "Élan Maze" in nearest
    assert 'href="?topic=Maths"' in client.get("/problems/", {"q": "zebras"}).text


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


def test_the_list_is_two_queries_while_no_problem_changes(
    client, catalogue, django_assert_num_queries
):
    client.get("/problems/")
    with django_assert_num_queries(2):
        client.get("/problems/")
