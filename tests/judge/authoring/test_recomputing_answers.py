from dataclasses import replace

import pytest

from problems.store.storing import store_package
from tests.support import addition


@pytest.fixture
def recomputed(author):
    """Two answers that were typed wrong, and the finished operation."""
    cases = list(addition.package().cases)
    for place, typed in ((1, b"41\n"), (3, b"43\n")):
        cases[place] = replace(cases[place], data=replace(cases[place].data, answer=typed))
    store_package(addition.package(cases=tuple(cases)), publish=False)
    return author.run(kind="answer")


def answers(author):
    return [int(case.data.answer) for case in author.package.cases[1::2]]


def test_old_and_new_are_shown_and_only_the_chosen_are_stored(author, recomputed):
    page = author.page_of(recomputed)
    assert [shown for _, *shown in page.context["answers"]] == [
        ["0 0", "41", "0"],
        ["5 7", "43", "12"],
    ]
    assert answers(author) == [41, 43]
    kept = page.context["answers"][0][0].key
    author.answer(recomputed, replace="", seen=page.context["seen"], keep=kept)
    assert answers(author) == [41, 12]


@pytest.mark.parametrize(
    ("screen", "changes", "after"),
    [
        ("case/?case=secret/c-small", {"answer": "44"}, [41, 44]),
        ("solution/?path=accepted/sum.py", {"source": addition.WRONG}, [41, 43]),
    ],
)
@pytest.mark.slow
def test_none_is_stored_once_a_case_or_the_reference_has_changed(
    author, colleague, recomputed, screen, changes, after
):
    seen = author.page_of(recomputed).context["seen"]
    colleague.save(screen, **changes)
    assert "changed" in author.answer(recomputed, replace="", seen=seen).text
    assert answers(author) == after


@pytest.mark.slow
def test_answers_that_agree_start_no_draft(author):
    assert "for no case" in author.run(kind="answer").summary
    assert author.problem.revisions.count() == 1
