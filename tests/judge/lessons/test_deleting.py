"""Deleting lessons and lists: what is said first, what stops it, and what is kept."""

import pytest
from django.contrib.auth.models import Permission

from problems.lessons.models import Lesson, StudyList
from problems.models import Problem
from submissions.progress.lessons.models import LessonProgress, record_right_answers
from tests.support.open_page import OpenPage, form_with

STOPPED = "Nothing is deleted yet"


@pytest.fixture(params=["lesson", "track"])
def material(request):
    return request.getfixturevalue(request.param)


def address_of(material, screen=""):
    listing = f"/admin/learning/{material._meta.model_name}/"
    return f"{listing}{material.pk}/{screen}/" if screen else listing


def ask_alone(client, material):
    return client.get(address_of(material, "delete"))


def ask_from_the_list(client, material):
    fields = {"action": "delete_selected", "index": 0, "_selected_action": material.pk}
    return client.post(address_of(material), fields)


def confirm(client, page):
    return client.post(page.wsgi_request.path, form_with("version", page), follow=True)


@pytest.mark.parametrize("ask", [ask_alone, ask_from_the_list])
def test_it_stops_if_the_text_has_been_rewritten_meanwhile(admin_client, material, ask):
    page = ask(admin_client, material)
    assert STOPPED not in page.text
    OpenPage(admin_client, address_of(material, "change")).send(text="add")
    page = confirm(admin_client, page)
    assert STOPPED in page.text
    assert type(material).objects.exists()
    assert f"Deleted “{material}”" in confirm(admin_client, page).text
    assert not type(material).objects.exists()


def test_it_says_so_if_the_form_that_led_to_it_was_stale(admin_client, lesson):
    link = f"{address_of(lesson, 'delete')}?version="
    version = admin_client.get(address_of(lesson, "change")).text.split(link)[1].split('"')[0]
    assert STOPPED not in admin_client.get(link + version).text
    lesson.save()
    assert STOPPED in admin_client.get(link + version).text


def test_it_names_what_depends_on_it_and_stops_for_anything_new(admin_client, learner, lesson):
    page = ask_alone(admin_client, lesson)
    assert "No answer, list, lesson or statement depends on it" in page.text
    record_right_answers(learner.id, "sums", {"sum": "2"})
    StudyList.objects.create(slug="track", title="Track", text="lesson: sums")
    Lesson.objects.create(slug="next", title="Next", text="See [sums](/lessons/sums/).")
    Problem.objects.update(title="Adding", statement="See [sums](/lessons/sums/).")
    page = confirm(admin_client, page).text
    for words in (STOPPED, "1 learner has", "Track</a> loses", "Next</a> will", "Adding</a> will"):
        assert words in page


def test_a_lesson_leaves_its_list_and_its_answers_stay(admin_client, learner, lesson, track):
    record_right_answers(learner.id, "sums", {"sum": "2"})
    page = ask_alone(admin_client, lesson)
    confirm(admin_client, page)
    assert LessonProgress.objects.get().answers == {"sum": "2"}
    assert admin_client.get("/lists/track/").context["standing"].total == 2
    assert admin_client.get(address_of(lesson, "change")).status_code == 404
    assert "has been deleted already" in confirm(admin_client, page).text


def test_a_form_that_is_saved_after_the_deletion_comes_back_whole(admin_client, material):
    tab, text = OpenPage(admin_client, address_of(material, "change")), f"{material.text}\n# More"
    material.delete()
    assert "was deleted while you were editing" in tab.send(text=text).text
    assert not type(material).objects.exists()
    assert "Added." in tab.send().text
    stored = type(material).objects.values_list("slug", "title", "text", "is_published")
    assert stored.get() == (material.slug, material.title, text, True)


def test_one_who_may_only_change_neither_deletes_nor_revives_and_keeps_the_text(
    member, learner, lesson
):
    learner.is_staff = True
    learner.save()
    learner.user_permissions.set(Permission.objects.filter(codename="change_lesson"))
    assert ask_alone(member, lesson).status_code == 403
    assert 'name="version"' not in ask_from_the_list(member, lesson).text
    tab = OpenPage(member, address_of(lesson, "change"))
    lesson.delete()
    assert "My words" in tab.send(text="My words", revive="yes").text
    assert not Lesson.objects.exists()
