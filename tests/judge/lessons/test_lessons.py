"""Taking a lesson."""

import pytest
from django.test import Client
from django.utils.html import escape

from problems.lessons.models import Lesson
from problems.models import Problem
from submissions.models import Progress
from submissions.progress.lessons.models import LessonProgress
from tests.judge.lessons.steps import ADDRESS, answer, edit
from tests.support.open_page import INLINE_CODE

FINISHED = "Lesson finished"


def test_only_the_chosen_answer_is_explained_and_only_a_right_one_is_kept(member, lesson):
    def explained(page):
        return [words for words in ("Count them", "That joins them") if words in page]

    assert explained(member.get(ADDRESS).text) == []
    assert explained(answer(member, "11")) == ["That joins them"]
    assert not LessonProgress.objects.exists()
    assert explained(answer(member, "2")) == ["Count them"]
    assert explained(answer(member, "11")) == ["That joins them"]
    assert explained(member.get(ADDRESS).text) == ["Count them"]
    assert explained(Client().get(ADDRESS).text) == []


def test_it_is_finished_by_right_answers_and_an_accepted_solution(member, lesson, practice):
    practice.fail()
    assert FINISHED not in answer(member, "2")
    member.post("/problems/add/progress/", {"marked_solved": "true"})
    assert "counts it once a solution is accepted" in member.get(ADDRESS).text
    assert FINISHED not in member.get(ADDRESS).text
    practice.solve()
    assert FINISHED in member.get(ADDRESS).text
    assert "Finished" in member.get("/learn/").text
    Progress.objects.update(solved_at=None)
    assert FINISHED not in member.get(ADDRESS).text


@pytest.mark.parametrize("fields", [{}, {"question": "sum"}, {"question": "\0", "choice": "\0"}])
def test_a_form_without_an_answer_stores_nothing(member, lesson, fields):
    assert member.post(ADDRESS, fields).status_code == 200
    assert not LessonProgress.objects.exists()


def test_a_guests_answers_go_with_them_when_they_sign_up(client, lesson):
    assert "Your answers come with you" in answer(client, "2")
    password = "seven rungs up"
    client.post(
        "/accounts/signup/", {"username": "new", "password1": password, "password2": password}
    )
    assert LessonProgress.objects.values_list("user__username", "answered").get() == (
        "new",
        ["sum"],
    )


@pytest.mark.parametrize("change", [{"is_hidden": True}, {"slug": "other"}], ids=str)
def test_it_can_be_finished_without_an_exercise_that_cannot_be_opened(member, lesson, change):
    Problem.objects.update(title="Secret title", **change)
    Problem.objects.get().save()
    page = answer(member, "2")
    assert FINISHED in page
    assert "Secret title" not in page


def test_one_with_nothing_to_answer_is_marked_as_read(member, db):
    Lesson.objects.create(slug="sums", title="Sums", text="Words.", is_published=True)
    assert FINISHED not in member.get(ADDRESS).text
    assert FINISHED in member.post(ADDRESS, {"read": "true"}, follow=True).text
    assert FINISHED not in member.post(ADDRESS, {"read": "false"}, follow=True).text
    assert "/accounts/login/" in Client().post(ADDRESS, {"read": "true"}).url


def test_the_exercise_leads_back_to_it(member, lesson, practice):
    assert f'href="{ADDRESS}#exercise-add"' in member.get("/problems/add/").text
    for judging, is_offered in ((practice.fail(), False), (practice.solve(), True)):
        result = member.get(f"/submissions/{judging.submission_id}/result/").text
        assert ("Back to the lesson" in result) == is_offered


@pytest.mark.parametrize("name", ["lesson", "track"])
def test_what_is_not_published_is_for_its_editors_alone(member, admin_client, request, name):
    material = request.getfixturevalue(name)
    type(material).objects.update(is_published=False, title="Secret title")
    address = material.get_absolute_url()
    assert member.get(address).status_code == member.post(address).status_code == 404
    for page in ("/learn/", "/problems/add/", "/progress/", "/lists/track/", ADDRESS):
        assert "Secret title" not in member.get(page).text
    assert "learners cannot open it" in admin_client.get(address).text


@pytest.mark.parametrize("address", ["/learn/", ADDRESS, "/lists/track/", "/problems/add/"])
def test_an_authors_markup_never_runs(member, track, lesson, address):
    markup = "<script>alert(1)</script><img src=x onerror=alert(1)>"
    for old in ("## Sums", "What is", "11", "Now you"):
        edit(lesson, old, f"{old} {markup}")
    for material in (lesson, track):
        material.title = material.summary = markup
        material.text = material.text.replace("# Begin", f"# {markup}")
        material.save()
    page = member.get(address).text
    assert page.partition('id="main"')[2].partition("</main>")[0].count("<h1") == 1
    assert not INLINE_CODE.search(page)


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("", "the answer is 3 rolls"),
        ("first=1&last=400", "the answer is 67 rolls"),
        ("last=9&faces=2&jumps=3>0,4>1", "The answer is -1"),
        ("last=9&jumps=2>10", "“2&gt;10”: square 10 is past the last square"),
        ("last=nine", "Give the last square as a whole number"),
        ("jumps=2>3", "Give the last square as a whole number"),
        ("last=9&faces=99", "A die has 1 to 12 faces"),
        ("last=9&first=2", "The first square is 0 or 1"),
        ("last=9&jumps=%00<b>", "“\\x00&lt;b&gt;”: the square to jump from must be"),
        ("last=99999999999999999999", "2 to 400 squares"),
    ],
)
def test_the_steppers_page_searches_a_board_or_says_what_is_wrong(client, db, query, words):
    assert words in client.get(f"/stepper/?{query}").text


@pytest.mark.parametrize("choice", ["> 5", "+", "-", "*", "costs $5 and $10"])
def test_a_choice_is_shown_as_typed(member, admin_client, lesson, choice):
    edit(lesson, "[ ] 11", f"[ ] {choice}")
    for page in (
        member.get(ADDRESS),
        admin_client.get(f"/admin/learning/lesson/{lesson.pk}/change/"),
    ):
        assert f'<div class="prose">{escape(choice)}</div>' in page.text
