"""Reading the text of a lesson, and of a study list."""

import pytest

from problems.lessons.blocks import Choice
from problems.lessons.lesson_text import read_lesson
from problems.lessons.list_text import read_list
from tests.support.sample_material import LESSON


def question(body):
    return f"Words.\n\n::: question name\n{body}\n:::"


def test_a_lesson_is_read_into_its_blocks():
    lesson = read_lesson(LESSON)
    assert lesson.faults == ()
    assert [(each.kind, each.line) for each in lesson.blocks] == [
        ("prose", 1),
        ("stepper", 3),
        ("question", 8),
        ("exercise", 19),
    ]
    assert lesson.blocks[1].settings.read_board().jumps == {2: 6}
    assert lesson.questions["sum"].choices == (
        Choice("2", "Count them.", is_right=True),
        Choice("11", "That joins them.\n\nIt does not add.", is_right=False),
    )
    assert lesson.exercises["add"].text == "Now you."


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("\n", "\r\n"),
        ("::: question sum", ":::Question  Sum "),
        ("::: ", ":::\u00a0"),
        (":::\n", " ::::  \n"),
        ("- [x]", "* [X]"),
        ("- [ ]", "-[]"),
        ("  Count", "Count"),
        ("  Count", "\tCount"),
    ],
)
def test_a_lesson_reads_the_same_however_it_is_typed(clean, typed):
    assert read_lesson(LESSON.replace(clean, typed)) == read_lesson(LESSON)


def test_markers_and_choices_within_code_are_only_text():
    code = "```\n::: exercise add\n- [x] code\n:::\n```"
    lesson = read_lesson(f"{code}\n" + question(f"{code}\n- [x] A\n  So.\n- [ ] B\n  No."))
    assert (lesson.faults, lesson.exercises) == ((), {})
    assert lesson.questions["name"].text == code


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("A\n::: quiz\n:::", "Line 2: “quiz” is not stepper, question or exercise."),
        ("A\n\n:::", "Line 3: This ::: closes nothing."),
        ("::: exercise a\nWords", "Line 1: End this exercise with"),
        ("::: exercise a\n::: exercise b\n:::", "Line 1: End this exercise with"),
        ("::: exercise\n:::", "Line 1: Give the problem's slug"),
        ("::: exercise a\n:::\n::: exercise a\n:::", "Line 3: The exercise a is on line 1 already"),
        ("::: question\n:::", "Line 1: Name the question"),
        ("::: stepper\n:::", "last: is required"),
        ("::: stepper 29\n:::", "settings go on the lines below"),
        ("::: stepper\nlast: 9\njump: 2>3\n:::", "did you mean jumps?"),
        ("::: stepper\nlast: 9\njumps: 2>30\n:::", "30 is past the last square"),
        ("::: stepper\nlast: 9\n:::\n" * 11, "Line 31: A lesson has at most 10 steppers."),
        (question("Why?\n- [x] A\n  So."), "Line 3: A question has 2 to 8 choices"),
        (question("- [x] A\n  So.\n- [ ] B\n  No."), "Ask the question above"),
        (question("Why?\n- [ ] A\n  So.\n- [ ] B\n  No."), "This question marks 0."),
        (question("Why?\n- [x] A\n  So.\n- [x] B\n  No."), "This question marks 2."),
        (question("Why?\n- [x] A\n  So.\n- [ ] B"), "Choice 2 needs an explanation"),
        (question("Why?\n- [x] A\n  So.\n- [ ]\n  No."), "Choice 2 is empty"),
        (question("Why?\n- [x] A\n  So.\n- [ ] A\n  No."), "Choice 2 repeats"),
    ],
)
def test_a_fault_in_a_lesson_names_its_line_and_cause(text, fault):
    [found] = read_lesson(text).faults
    assert fault in str(found)


def test_a_list_takes_slugs_and_addresses_as_people_paste_them():
    text = (
        "# First\r\n1. Lesson : Sums\r\n\r\n- add,\r\n## Then ##\r\n"
        "https://example.com/problems/b/?x=1\n/lessons/add/#ending\nproblem: c\u00a0"
    )
    read = read_list(text)
    assert read.faults == ()
    assert [(each.kind, each.slug, each.heading) for each in read.items] == [
        ("lesson", "sums", "First"),
        ("problem", "add", "First"),
        ("problem", "b", "Then"),
        ("lesson", "add", "Then"),
        ("problem", "c", "Then"),
    ]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("a\nTwo Sum", "Line 2: “Two Sum” is not a problem's slug"),
        ("a\nb\nA", "Line 3: a is on line 1 already."),
        ("\n".join(map(str, range(600))), "Line 501: A list has at most 500 items."),
    ],
    ids=["words", "twice", "too many"],
)
def test_a_fault_in_a_list_names_its_line_and_cause(text, fault):
    [found] = read_list(text).faults
    assert fault in str(found)


@pytest.mark.parametrize(
    ("typed", "heading"), [("# C#", "C#"), ("## F# and C# ##", "F# and C#"), ("# #1", "#1")]
)
def test_a_heading_keeps_the_marks_that_belong_to_its_words(typed, heading):
    assert read_list(f"{typed}\nadd").items[0].heading == heading


def test_notes_and_links_at_the_end_serve_every_part():
    text = LESSON.replace("## Sums", "Sums[^1]: see [Euler].").replace("Count them.", "Count[^b].")
    ending = "[^1]: One,\n\n    and [more][euler].\n[^b]: Two.\n\n[euler]: https://example.com"
    first, _, asked, exercise, last = read_lesson(text + ending).blocks
    assert "[^" not in last.text
    assert "[^1]: One,\n\n    and [more][euler]." in first.text
    assert first.text.count("[euler]: https://example.com") == 1
    assert asked.choices[0].explanation.strip() == "Count[^b].\n\n[^b]: Two."
    assert exercise.text == "Now you."


def test_each_part_may_have_its_own_first_note():
    parts = ["A[^1]\n\n[^1]: Of A.", "B[^1]\n\n[^1]: Of B.\n[^2]: Unused."]
    first, _, last = read_lesson("\n::: exercise add\n:::\n".join(parts)).blocks
    assert [first.text, last.text] == parts


def test_a_note_that_every_part_uses_cannot_multiply_the_lesson():
    text = "".join(f"::: exercise e{n}\n[^1]\n:::\n" for n in range(50)) + "[^1]: " + "a" * 9000
    assert len(text) < sum(len(each.text) for each in read_lesson(text).blocks) < 3 * len(text)
