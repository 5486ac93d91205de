"""Nothing that is written in a note is lost."""

from random import Random

import pytest

from submissions.intake.refusals import RefusedError
from submissions.progress.merging import merge
from submissions.progress.notes import LONGEST_NOTE, save_note


def test_an_edit_of_the_newest_version_replaces_it(practice):
    version = save_note(*practice.ids, "use BFS", 0).version
    assert save_note(*practice.ids, "a\r\nb", version).text == "a\nb"


def test_two_edits_of_one_version_are_both_kept_once(practice):
    save_note(*practice.ids, "from the laptop", 0)
    for _ in range(2):
        text = save_note(*practice.ids, "from the phone", 0).text
    assert (text.count("from the laptop"), text.count("from the phone")) == (1, 1)


@pytest.mark.parametrize("base", ["idea\nedge cases", None], ids=["base", "no base"])
def test_a_line_added_in_each_of_two_tabs_is_there_once(practice, base):
    version = save_note(*practice.ids, "idea\nedge cases", 0).version
    save_note(*practice.ids, "idea\nedge cases\nfirst tab", version, base)
    note = save_note(*practice.ids, "idea\nedge cases\nsecond tab", version, base)
    assert note.text == "idea\nedge cases\nfirst tab\nsecond tab"


@pytest.mark.parametrize(
    ("first", "second", "merged"),
    [
        ("a\nc", "a\nb\nc\nd", "a\nc\nd"),
        ("A\nb\nc", "a\nb\nC", "A\nb\nC"),
        ("a\none\nc", "a\ntwo\nc", "a\none\ntwo\nc"),
        ("a\nc", "a\nb, rewritten\nc", "a\nb, rewritten\nc"),
        ("", "a\nb\nc\nd", "d"),
    ],
    ids=["deletion", "two lines", "one line", "deleted and edited", "emptied"],
)
def test_both_changes_hold(first, second, merged):
    assert merge(first, second, "a\nb\nc") == merged


def test_no_added_line_is_lost_or_doubled():
    random = Random(1)
    for _ in range(300):
        base = [f"base {number}." for number in range(random.randrange(6))]
        edits = [[line for line in base if random.random() < 0.8] for _ in range(2)]
        for side, edit in enumerate(edits):
            for number in range(random.randrange(3)):
                edit.insert(random.randint(0, len(edit)), f"new {side} {number}.")
        one, other = map(set, edits)
        merged = merge(*map("\n".join, [*edits, base]))
        assert sorted(merged.splitlines()) == sorted((one & other) | ((one | other) - set(base)))


def test_typing_on_after_a_lost_answer_does_not_double_the_note(practice):
    save_note(*practice.ids, "use", 0)
    assert save_note(*practice.ids, "use BFS", 0).text == "use BFS"


def test_a_stale_page_cannot_empty_the_note(practice):
    save_note(*practice.ids, "use BFS", 0)
    assert save_note(*practice.ids, "", 0).text == "use BFS"


@pytest.mark.parametrize(
    ("text", "cause"),
    [("x" * (LONGEST_NOTE + 1), "limit is 50,000"), ("a\n\0", "U.0000 on line 2")],
    ids=["long", "NUL"],
)
def test_a_refused_note_leaves_the_stored_one(practice, text, cause):
    version = save_note(*practice.ids, "use BFS", 0).version
    with pytest.raises(RefusedError, match=cause):
        save_note(*practice.ids, text, version)
    assert practice.progress.note.text == "use BFS"
