"""The admin's forms for lessons and lists, filled in as a browser would post them."""

import pytest
from django.contrib.auth.models import Permission

from problems.lessons.bundled import load_lessons_and_lists
from problems.lessons.models import Lesson, StudyList
from problems.lessons.roadmap import load_patterns
from problems.models import Problem
from tests.support.open_page import OpenPage
from tests.support.sample_material import LESSON

LESSONS, LISTS = "/admin/learning/lesson/", "/admin/learning/studylist/"


def open_form(client, address):
    """Returns the function that saves it."""
    page = client.get(address).context
    values = {field.name: field.value() for field in page["form"]} | {"base": page["base"]}

    def save(**changes):
        sent = {name: str(each) for name, each in (values | changes).items() if each}
        sent["text"] = sent.get("text", "").replace("\n", "\r\n")
        return client.post(address, sent, follow=True).text

    return save


def test_an_admin_writes_a_lesson_and_a_list_that_learners_can_open(admin_client, member, problem):
    shared = {"slug": "sums", "title": "Sums", "is_published": True}
    assert "Added." in open_form(admin_client, f"{LESSONS}add/")(text=LESSON, minutes=4, **shared)
    assert "Added." in open_form(admin_client, f"{LISTS}add/")(text="lesson: sums\nadd", **shared)
    assert Lesson.objects.values_list("text", "minutes", "exercises").get() == (LESSON, 4, ["add"])
    assert member.get("/lists/sums/").context["standing"].total == 2
    assert "Added." in admin_client.get(f"{LESSONS}{Lesson.objects.get().pk}/history/").text


@pytest.mark.parametrize(
    ("address", "changes", "words"),
    [
        (LESSONS, {"text": "A\n::: exercise addd\n:::"}, "Line 2: There is no problem addd. Did"),
        (LESSONS, {"text": "A\n:::"}, "Line 2: This ::: closes nothing."),
        (LESSONS, {"text": " \n"}, "This field is required."),
        (LESSONS, {"text": "a" * 200_001}, "at most 200000 characters"),
        (LESSONS, {"text": "\0"}, "Null characters"),
        (LESSONS, {"slug": "sums"}, "“Sums” has this slug already."),
        (LISTS, {"text": "add\nsums"}, "Line 2: There is no problem sums. That is a lesson"),
        (LISTS, {"text": "lesson: sum"}, "Did you mean sums?"),
    ],
)
def test_a_refused_form_says_why_and_keeps_what_was_typed(
    admin_client, lesson, address, changes, words
):
    typed = {"slug": "new", "title": "My title", "text": "add"} | changes
    page = open_form(admin_client, f"{address}add/")(**typed)
    assert words in page
    assert 'value="My title"' in page
    assert (Lesson.objects.count(), StudyList.objects.count()) == (1, 0)


def test_what_ships_can_be_edited_on_a_site_that_lacks_its_problems(admin_client, db):
    load_lessons_and_lists()
    for address, model, slug in (
        (LESSONS, Lesson, "board-game-as-a-graph"),
        (LISTS, StudyList, "breadth-first-search"),
    ):
        shipped = model.objects.get(slug=slug)
        save = open_form(admin_client, f"{address}{shipped.pk}/change/")
        assert "Nothing was changed." in save()
        page = save(text=f"# Ours\n{shipped.text}", slug="renamed")
        assert "Changed text." in page
        assert "fewest-rolls is not on this site" in page
        load_lessons_and_lists()
        assert model.objects.get(slug=shipped.slug).text.startswith("# Ours")


def test_two_admins_keep_each_others_edits_and_are_shown_a_clash(admin_client, lesson):
    first, second, third = (open_form(admin_client, f"{LESSONS}{lesson.pk}/change/") for _ in "abc")
    first(text="Theirs")
    second(title="Renamed", is_published=False)
    page = third(text="Mine")
    assert "someone else changed this" in page
    assert "<del>-Theirs</del><ins>+Mine</ins>" in page
    stored = Lesson.objects.values_list("title", "text", "is_published")
    assert stored.get() == ("Renamed", "Theirs", False)


def test_an_admin_puts_a_list_on_the_roadmap(admin_client, patterns):
    save = open_form(admin_client, f"{LISTS}add/")
    typed = {"slug": "new", "title": "New", "text": "add", "is_published": True}
    assert "Added." in save(is_pattern=True, builds_on="Left,first  left", position=25, **typed)
    new = load_patterns()[2]
    assert (new.slug, new.builds_on) == ("new", ("left", "first"))


@pytest.mark.parametrize(
    ("builds_on", "words"),
    [
        ("lfet", "There is no list lfet. Did you mean left?"),
        ("plain", "The list plain is not a pattern"),
        ("first", "cannot build on itself"),
        ("last", "a cycle: last builds on left, which builds on first."),
        (" ".join("abcdefghijk"), "at most 10 others"),
        ("\0", "Null characters"),
    ],
)
def test_groundwork_that_cannot_be_is_refused(admin_client, patterns, builds_on, words):
    StudyList.objects.create(slug="plain", title="Plain", text="add")
    page = open_form(admin_client, f"{LISTS}{patterns['first'].pk}/change/")(builds_on=builds_on)
    assert words in page
    assert f'value="{builds_on}"' in page
    assert StudyList.objects.get(slug="first").builds_on == []


def test_a_deleted_pattern_may_stay_named_but_cannot_come_back_in_a_cycle(admin_client, patterns):
    deleting = admin_client.get(f"{LISTS}{patterns['left'].pk}/delete/").text
    assert "Last</a> will no longer build on it" in deleting
    patterns["left"].delete()
    save = open_form(admin_client, f"{LISTS}{patterns['last'].pk}/change/")
    assert "Changed title." in save(title="End")
    add = open_form(admin_client, f"{LISTS}add/")
    assert "last builds on left." in add(slug="left", title="L", text="add", builds_on="last")


def test_two_admins_changes_to_the_roadmap_merge_or_clash(admin_client, patterns):
    address = f"{LISTS}{patterns['last'].pk}/change/"
    first, second, third = (open_form(admin_client, address) for _ in "abc")
    assert "Changed builds on." in first(builds_on="left")
    assert "Changed position." in second(position=7)
    assert "<del>-left</del><ins>+right</ins>" in third(builds_on="right")
    stored = StudyList.objects.values_list("is_pattern", "builds_on", "position")
    assert stored.get(slug="last") == (True, ["left"], 7)


def test_the_preview_shows_every_explanation_and_finding_and_stores_nothing(admin_client, lesson):
    Problem.objects.update(is_hidden=True)
    page = admin_client.post(f"{LESSONS}preview/", {"text": f"{LESSON}:::"}).text
    for words in ("Count them", "That joins", "<bfs-stepper", "closes nothing", "is not published"):
        assert words in page
    assert Lesson.objects.get().text == LESSON


@pytest.mark.parametrize(
    ("permission", "statuses"),
    [
        (None, [403, 403, 403, 403, 403]),
        ("view_lesson", [200, 200, 403, 403, 403]),
        ("change_lesson", [200, 200, 302, 403, 403]),
        ("add_lesson", [403, 403, 403, 200, 302]),
    ],
)
def test_each_screen_takes_its_permission(member, learner, lesson, permission, statuses):
    learner.is_staff = True
    learner.save()
    learner.user_permissions.set(Permission.objects.filter(codename=permission))
    own, fields = f"{LESSONS}{lesson.pk}/", {"slug": "new", "title": "New", "text": "New"}
    replies = [
        member.get(f"{own}change/"),
        member.post(f"{own}preview/"),
        member.post(f"{own}change/", fields),
        member.post(f"{LESSONS}preview/"),
        member.post(f"{LESSONS}add/", fields),
    ]
    assert [reply.status_code for reply in replies] == statuses


@pytest.mark.parametrize(
    ("theirs", "mine", "words"),
    [
        ({"text": "Half done"}, {"is_published": "on"}, "has changed the text"),
        ({"is_published": "on"}, {"text": "Half done"}, "has published this"),
    ],
)
def test_nothing_is_published_that_its_publisher_has_not_seen(
    admin_client, lesson, theirs, mine, words
):
    Lesson.objects.update(is_published=False)
    other, own = (OpenPage(admin_client, f"{LESSONS}{lesson.pk}/change/") for _ in "ab")
    other.send(**theirs)
    live = Lesson.objects.filter(is_published=True, text="Half done")
    assert words in own.send(**mine).text
    assert (own.values["text"], live.exists()) == ("Half done", False)
    own.send()
    assert live.exists()


def test_an_editorials_stepper_is_edited_on_the_study_tab(admin_client, problem):
    save = open_form(admin_client, f"/admin/problems/problem/{problem.pk}/study/")
    assert "10 is past the last square" in save(insight="Add.", stepper="last: 9\njumps: 2>10")
    assert "Changed" in save(insight="Add.", stepper="last: 9\njumps: 2>8")
    admin_client.post("/problems/add/study/give-up/")
    assert "the answer is 2 rolls" in admin_client.get("/problems/add/study/").text
