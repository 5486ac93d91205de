"""A learner's answers stay as given, whatever becomes of the lesson."""

import pytest

from problems.lessons.models import Lesson
from submissions.progress.lessons.models import LessonProgress
from tests.judge.lessons.steps import ADDRESS, answer, edit
from tests.support.open_page import OpenPage

SECOND = "::: question other\nWhat is `0 + 2`?\n- [x] 2\n  Yes.\n- [ ] 0\n  No.\n:::\n"


@pytest.fixture(params=["member", "client"], ids=["learner", "guest"])
def reader(request, lesson):
    client = request.getfixturevalue(request.param)
    answer(client, "2")
    return client


def shown(client):
    """By each question's name: whether it counts, and the choice that is ticked."""
    parts = client.get(ADDRESS).context["parts"]
    return {
        part.block.name: (part.is_done, part.chosen and part.chosen.text)
        for part in parts
        if part.number
    }


def test_it_follows_a_question_that_is_renamed_and_later_reworded(reader, lesson):
    edit(lesson, "question sum", "question total")
    assert shown(reader) == {"total": (True, "2")}
    edit(lesson, "What is", "Work out")
    assert shown(reader) == {"total": (True, "2")}
    assert "That joins them" in answer(reader, "11")


def test_it_does_not_go_to_the_question_that_takes_the_name(reader, lesson):
    edit(lesson, "::: question sum", SECOND.replace("other", "sum") + "::: question total")
    assert shown(reader) == {"sum": (False, None), "total": (True, "2")}


def test_it_stays_with_the_words_when_two_questions_exchange_names(reader, lesson):
    edit(lesson, "::: question sum", f"{SECOND}::: question sum")
    for old, new in (("question sum", "@"), ("question other", "question sum")):
        lesson.text = lesson.text.replace(old, new)
    edit(lesson, "@", "question other")
    assert shown(reader) == {"sum": (False, None), "other": (True, "2")}


def test_when_the_right_choice_moves_the_given_one_is_shown_and_still_counts(reader, lesson):
    lesson.text = lesson.text.replace("[x] 2", "[ ] 2")
    edit(lesson, "[ ] 11", "[x] 11")
    assert shown(reader) == {"sum": (True, "2")}
    assert "You answered “2”" in reader.get(ADDRESS).text
    answer(reader, "11")
    assert shown(reader) == {"sum": (True, "11")}
    assert "You answered" not in reader.get(ADDRESS).text


def test_a_reworded_choice_is_quoted_and_no_other_is_ticked(reader, lesson):
    edit(lesson, "[x] 2", "[x] Two")
    assert shown(reader) == {"sum": (True, None)}
    assert "You answered “2”" in reader.get(ADDRESS).text
    assert "has just been edited" in answer(reader, "2")


def test_a_new_name_with_new_words_asks_again_and_the_admin_is_told(reader, admin_client, lesson):
    tab = OpenPage(admin_client, f"/admin/learning/lesson/{lesson.pk}/change/")
    assert "the name or the words of: sum." in tab.send(text=SECOND).text
    assert shown(reader) == {"other": (False, None)}
    tab.send(text=lesson.text)
    assert shown(reader) == {"sum": (True, "2")}


def test_it_comes_back_with_a_deleted_lesson(reader, lesson):
    edit(lesson, "question sum", "question total")
    lesson.delete()
    Lesson.objects.create(slug="sums", text=lesson.text, is_published=True)
    assert shown(reader) == {"total": (True, "2")}


def test_a_guest_keeps_it_on_logging_in_while_the_lesson_is_away(client, learner, lesson):
    answer(client, "2")
    lesson.delete()
    client.force_login(learner)
    assert LessonProgress.objects.get().answers == {"sum": "2"}
