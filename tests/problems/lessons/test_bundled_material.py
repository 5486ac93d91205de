"""The lessons and lists that ship, and what a start does to those that are stored."""

import hashlib
import re

import pytest

from problems.formats.kattis.documents import parse_mapping
from problems.formats.kattis.reader import find_packages
from problems.lessons import bundled
from problems.lessons.bundled import load_lessons_and_lists
from problems.lessons.models import BundledCopy, Lesson, StudyList
from problems.lessons.roadmap import load_patterns
from problems.models.problem import Difficulty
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


def difficulty_of(package):
    return parse_mapping((package / "practice.yaml").read_text(), package.name)["difficulty"]


def test_what_ships_has_no_fault_and_the_track_opens_with_the_lesson(db):
    load_lessons_and_lists()
    for each in (*Lesson.objects.all(), *StudyList.objects.all()):
        assert each.content.faults == (), each.slug
    lesson = Lesson.objects.get(slug="board-game-as-a-graph")
    track = StudyList.objects.get(slug="bfs-track")
    assert {each.kind for each in lesson.content.blocks} >= {"stepper", "question"}
    assert lesson.content.blocks[-1].name == "fewest-rolls"
    first, *problems = track.content.items
    assert (first.kind, first.slug, len(problems)) == ("lesson", lesson.slug, 17)


def test_bundled_lists_name_only_bundled_problems(db):
    load_lessons_and_lists()
    items = [item for each in StudyList.objects.all() for item in each.content.items]
    assert {item.slug for item in items if item.kind == "problem"} <= set(bundled_packages())


def test_every_bundled_problem_is_in_one_pattern_and_they_run_from_easy_to_hard(db):
    load_lessons_and_lists()
    patterns = load_patterns()
    ranks = {
        slug: Difficulty.values.index(difficulty_of(path))
        for slug, path in bundled_packages().items()
    }
    placed = [slug for pattern in patterns for slug in pattern.problems if slug in ranks]
    assert sorted(placed) == sorted(ranks)
    for pattern in patterns:
        climb = [ranks[slug] for slug in pattern.problems if slug in ranks]
        assert climb == sorted(climb), pattern.slug


def test_the_bundled_roadmap_has_one_start_and_loses_no_link(db):
    load_lessons_and_lists()
    written = StudyList.objects.filter(is_pattern=True).order_by("position")
    patterns = load_patterns()
    assert [(each.slug, list(each.builds_on)) for each in patterns] == [
        (each.slug, each.builds_on) for each in written
    ]
    assert [each.slug for each in patterns if not each.builds_on] == ["arrays-and-hashing"]


def test_each_pattern_opens_with_a_lesson_that_has_a_template_and_a_question(db):
    load_lessons_and_lists()
    for pattern in StudyList.objects.filter(is_pattern=True):
        first, *rest = pattern.content.items
        assert (first.kind, {each.kind for each in rest}) == ("lesson", {"problem"})
        lesson = Lesson.objects.get(slug=first.slug)
        assert lesson.questions, lesson.slug
        templates = re.findall(r"```python\n(.*?)```", lesson.text, re.DOTALL)
        assert templates, lesson.slug
        exec("\n".join(templates), {})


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


def test_a_copy_that_the_first_release_loaded_counts_as_unedited(kind):
    rows, start_with = kind
    start_with("one")
    first_release = hashlib.sha256(b'["Sums", "", null, "one"]').hexdigest()
    BundledCopy.objects.update(fingerprint=first_release)
    start_with("two")
    assert rows.get().text == "two"


@pytest.mark.parametrize("kind", [("lists", StudyList)], indirect=True)
@pytest.mark.parametrize("change", [{"is_pattern": True}, {"builds_on": ["a"]}, {"position": 3}])
def test_a_change_to_the_roadmap_is_an_edit(kind, change):
    rows, start_with = kind
    start_with("one")
    rows.update(**change)
    start_with("two")
    assert rows.values("text", *change).get() == {"text": "one"} | change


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
