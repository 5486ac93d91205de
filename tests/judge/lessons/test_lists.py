"""Working through a study list."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from problems.lessons.models import Lesson, StudyList
from submissions.progress.lessons.models import record_right_answers
from submissions.progress.lessons.standing import Standings
from tests.support.practice import Practice


def summary(user, track):
    standing = Standings(user.id).in_list(track)
    return standing.done, standing.total, standing.upcoming and standing.upcoming.item.slug


def test_progress_is_each_learners_own_and_the_first_gap_comes_next(
    learner, admin_user, track, lesson, practice, more
):
    assert summary(learner, track) == (0, 3, "sums")
    practice.solve()
    assert summary(learner, track) == (1, 3, "sums")
    record_right_answers(learner.id, lesson.slug, {"sum": "2"})
    assert summary(learner, track) == (2, 3, "more")
    Practice(learner, more).solve()
    assert summary(learner, track) == (3, 3, None)
    assert summary(admin_user, track) == (0, 3, "sums")


def test_a_problem_is_left_out_while_it_is_absent_or_hidden(client, track, more):
    def shown():
        stops = client.get("/lists/track/").context["standing"].stops
        return [(stop.number, stop.item.slug) for stop in stops]

    assert shown() == [(1, "sums"), (2, "add"), (3, "more")]
    more.slug = "absent"
    more.save()
    assert shown() == [(1, "sums"), (2, "add"), (3, "absent")]
    more.is_hidden = True
    more.save()
    assert shown() == [(1, "sums"), (2, "add")]


def test_a_list_with_nothing_to_open_is_not_offered(client, db):
    StudyList.objects.create(slug="bare", title="Bare", text="absent", is_published=True)
    assert "Bare" not in client.get("/learn/").text
    assert "Nothing to open yet" in client.get("/lists/bare/").text


def test_a_problem_points_onward_and_at_the_end_to_what_was_skipped(member, track, practice):
    assert 'Next: <a href="/problems/more/">' in member.get("/problems/add/").text
    assert 'Next: <a href="/lessons/sums/">' in member.get("/problems/more/").text
    result = member.get(f"/submissions/{practice.solve().submission_id}/result/").text
    assert "Next: Add more" in result
    assert "1 of 3 done" in result
    assert 'Next: <a href="/lessons/sums/">' in member.get("/progress/").text


@pytest.mark.parametrize(
    "address", ["/learn/", "/lists/track/", "/lessons/sums/", "/problems/add/", "/progress/"]
)
def test_a_page_makes_as_many_queries_with_many_lists_as_with_one(member, track, lesson, address):
    def count_queries():
        member.get(address)
        with CaptureQueriesContext(connection) as queries:
            assert member.get(address).status_code == 200
        return len(queries)

    few = count_queries()
    for number in range(5):
        shared = {"slug": f"copy-{number}", "title": "Copy", "is_published": True}
        Lesson.objects.create(text=lesson.text, **shared)
        StudyList.objects.create(text=f"{track.text}\nlesson: copy-{number}", **shared)
    assert count_queries() == few
