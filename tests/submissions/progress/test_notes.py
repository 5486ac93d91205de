"""Nothing that is written in a note is lost."""

import pytest

from submissions.progress.notes import LONGEST_NOTE, save_note
from submissions.refusals import RefusedError


def test_an_edit_of_the_newest_version_replaces_it(practice):
    version = save_note(*practice.ids, "use BFS", 0).version
    assert save_note(*practice.ids, "a\r\nb", version).text == "a\nb"


def test_two_edits_of_one_version_are_both_kept_once(practice):
    save_note(*practice.ids, "from the laptop", 0)
    for _ in range(2):
        text = save_note(*practice.ids, "from the phone", 0).text
    assert (text.count("from the laptop"), text.count("from the phone")) == (1, 1)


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
