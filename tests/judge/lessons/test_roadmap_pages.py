"""The roadmap, a pattern's page, and the ways between patterns, lessons and problems."""

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from problems.lessons.models import Lesson, StudyList
from submissions.progress.lessons.models import record_right_answers
from tests.support.open_page import INLINE_CODE
from tests.support.practice import Practice


def progress(client):
    roadmap = client.get("/roadmap/").context["roadmap"]
    return roadmap.solved, roadmap.total, roadmap.current and roadmap.current.upcoming.item.slug


def test_it_leads_each_learner_from_the_lesson_through_the_problems(
    member, learner, patterns, practice, more
):
    assert progress(member) == (0, 2, "sums")
    record_right_answers(learner.id, "sums", {"sum": "2"})
    assert "Finish the lesson" in member.get("/roadmap/").text
    practice.solve()
    assert progress(member) == (1, 2, "more")
    assert "1 of 2 solved" in member.get("/roadmap/").text
    Practice(learner, more).solve()
    assert "Every pattern is finished" in member.get("/roadmap/").text
    assert progress(Client()) == (0, 2, "sums")


def test_whoever_skips_the_lesson_is_not_sent_back_to_it(member, patterns, practice):
    result = member.get(f"/submissions/{practice.solve().submission_id}/result/").text
    assert "Back to the roadmap" in result
    assert progress(member) == (1, 2, "more")
    assert 'href="/lists/left/">Next: Left' in member.get("/lists/first/").text


def test_a_visitor_is_told_in_words_what_the_lines_show(client, patterns):
    page = client.get("/roadmap/").text
    assert "Builds on Left and Right." in page
    assert 'href="/lists/first/" aria-current="step"' in page
    assert "to keep your progress" in page


def test_a_patterns_page_names_its_neighbours_and_passes_over_an_empty_one(client, patterns, more):
    def around(slug):
        page = client.get(f"/lists/{slug}/").context
        return [[each.pattern.slug for each in page[name]] for name in ("groundwork", "onward")]

    assert around("first") == [[], ["left", "right"]]
    assert around("left") == [["first"], ["last"]]
    more.is_hidden = True
    more.save()
    assert around("first") == [[], ["right", "last"]]
    assert "/lists/left/" not in client.get("/roadmap/").text
    assert "Nothing to open yet" in client.get("/lists/left/").text


def test_with_nothing_published_it_says_so_and_an_editor_still_opens_a_pattern(
    admin_client, patterns
):
    StudyList.objects.update(is_published=False)
    assert "No patterns yet" in admin_client.get("/roadmap/").text
    assert "Open the roadmap" not in admin_client.get("/learn/").text
    assert "learners cannot open it" in admin_client.get("/lists/first/").text


def test_learn_lists_only_what_the_roadmap_does_not_hold(client, patterns, track):
    Lesson.objects.create(slug="own", title="Own", text="Words.", is_published=True)
    page = client.get("/learn/")
    assert [each.study_list for each in page.context["lists"]] == [track]
    assert [each.title for each in page.context["lessons"]] == ["Own"]
    for address in ("/roadmap/", "/lists/last/", "/lab/"):
        assert f'href="{address}"' in page.text


def test_a_lesson_leads_on_to_its_patterns_problems(client, patterns):
    StudyList.objects.filter(slug="first").update(text="lesson: sums\nmore\nabsent")
    assert 'href="/problems/more/"' in client.get("/lessons/sums/").text.split("Now practise")[1]
    StudyList.objects.filter(slug="first").update(text="lesson: sums\nabsent")
    page = client.get("/lessons/sums/").text
    assert ("Now practise" in page, "Back to the roadmap" in page) == (False, True)


def test_a_problems_page_does_not_name_its_pattern(member, patterns):
    StudyList.objects.update(title="Secret title")
    page = member.get("/problems/more/").text
    assert 'href="/lists/left/">its pattern' in page
    assert "Secret title" not in page


@pytest.mark.parametrize("address", ["/roadmap/", "/learn/", "/lists/left/"])
def test_an_authors_markup_never_runs(member, patterns, address):
    markup = "<script>alert(1)</script><img src=x onerror=alert(1)>"
    StudyList.objects.update(title=markup, summary=markup)
    assert not INLINE_CODE.search(member.get(address).text)


@pytest.mark.parametrize("address", ["/roadmap/", "/learn/", "/lists/first/", "/lessons/sums/"])
def test_a_page_makes_as_many_queries_with_many_patterns_as_with_few(
    member, patterns, lesson, address
):
    def count_queries():
        member.get(address)
        with CaptureQueriesContext(connection) as queries:
            assert member.get(address).status_code == 200
        return len(queries)

    few = count_queries()
    for number in range(5):
        shared = {"slug": f"copy-{number}", "title": "Copy", "is_published": True}
        Lesson.objects.create(text=lesson.text, **shared)
        text = f"lesson: copy-{number}\nlesson: sums\nmore"
        StudyList.objects.create(text=text, is_pattern=True, builds_on=["first"], **shared)
    assert count_queries() == few <= 10
