"""The lessons and lists that ship, and what a start does to those that are stored."""

import pytest

from problems.formats.kattis.reader import find_packages
from problems.lessons import bundled
from problems.lessons.bundled import load_lessons_and_lists
from problems.lessons.models import Lesson, StudyList
from problems.store.bundled import CATALOGUE, bundled_packages


@pytest.fixture(params=[("lessons", Lesson), ("lists", StudyList)], ids=["lesson", "list"])
def kind(request, db, tmp_path, monkeypatch):
    """Gives the model's rows, and a function that ships a text and starts the site."""
    folder, model = request.param
    monkeypatch.setattr(bundled, "CATALOGUE", tmp_path)
    (tmp_path / folder).mkdir()

    def start_with(text):
        (tmp_path / folder / "sums.yaml").write_text(f"title: Sums\ntext: |\n  {text}\n")
        load_lessons_and_lists()

    return model.objects, start_with


def test_what_ships_has_no_fault_and_the_track_opens_with_the_lesson(db):
    load_lessons_and_lists()
    lesson, track = Lesson.objects.get(), StudyList.objects.get()
    assert lesson.content.faults == track.content.faults == ()
    assert {each.kind for each in lesson.content.blocks} >= {"stepper", "question"}
    assert lesson.content.blocks[-1].name == "fewest-rolls"
    first, *problems = track.content.items
    assert (first.kind, first.slug, len(problems)) == ("lesson", lesson.slug, 17)
    assert {each.slug for each in problems} <= set(bundled_packages())


def test_the_package_finder_passes_over_them():
    assert find_packages(CATALOGUE) == list(bundled_packages().values())


def test_an_upgrade_reaches_what_is_unedited_and_does_not_publish_it_again(kind):
    rows, start_with = kind
    start_with("one")
    first = rows.get()
    assert first.is_published
    start_with("one")
    assert rows.get().updated_at == first.updated_at
    rows.update(is_published=False)
    start_with("two")
    start_with("three")
    assert rows.values_list("id", "text", "is_published").get() == (first.id, "three", False)


@pytest.mark.parametrize("field", ["title", "summary", "text"])
def test_an_edit_is_never_overwritten(kind, field):
    rows, start_with = kind
    start_with("one")
    rows.update(**{field: "mine"})
    edited = rows.values().get()
    for text in ("one", "two", "two"):
        start_with(text)
        assert rows.values().get() == edited


def test_what_was_deleted_stays_deleted(kind):
    rows, start_with = kind
    start_with("one")
    rows.all().delete()
    for text in ("one", "two"):
        start_with(text)
        assert not rows.exists()


def test_a_sites_own_of_the_same_slug_is_kept(kind):
    rows, start_with = kind
    rows.create(slug="sums", title="Ours", text="ours")
    for text in ("one", "two"):
        start_with(text)
        assert rows.get().text == "ours"
