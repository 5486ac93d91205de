"""When a problem was first solved, after what, and the marks that a learner sets by hand."""

from itertools import permutations

import pytest

from submissions.models import AcceptedTime, Judging, Progress
from submissions.progress.hints import give_up, open_hint
from submissions.progress.marks import Marks, marks_of, set_marks
from submissions.progress.notes import save_note
from submissions.progress.verdicts import recompute_progress


def figures(progress):
    return progress.attempts, progress.attempts_to_solve, progress.hints_to_solve


def test_only_attempts_and_hints_before_the_solve_count_towards_it(practice):
    practice.fail()
    practice.finish(practice.hand_in(), "judge_error")
    open_hint(*practice.ids, 1, 3)
    accepted = practice.hand_in()
    open_hint(*practice.ids, 2, 3)
    practice.finish(accepted, "accepted")
    practice.fail()
    practice.solve()
    assert figures(practice.progress) == (4, 2, 1)
    assert practice.progress.solved_at == accepted.submission.created_at


def test_verdicts_give_the_same_progress_in_any_order(practice):
    verdicts = ["wrong_answer", "accepted", "runtime_error", "accepted"]
    judgings = [practice.hand_in() for _ in verdicts]
    outcomes = set()
    for order in permutations(zip(judgings, verdicts, strict=True)):
        Progress.objects.all().delete()
        Judging.objects.update(status="queued", verdict="")
        for judging, verdict in order:
            practice.finish(judging, verdict)
        progress = practice.progress
        outcomes.add((figures(progress), progress.solved_at, progress.review_due_at))
    [(counts, solved_at, _)] = outcomes
    assert (counts, solved_at) == ((4, 2, 0), judgings[1].submission.created_at)


def test_a_changed_verdict_moves_the_solve_or_takes_it_away(practice):
    set_marks(*practice.ids, bookmarked=True)
    first, second = practice.solve(time_ms=5), practice.solve(time_ms=9)
    Judging.objects.filter(id=first.id).update(verdict="wrong_answer")
    recompute_progress(*practice.ids)
    assert practice.progress.solved_at == second.submission.created_at
    assert (figures(practice.progress), AcceptedTime.objects.get().time_ms) == ((2, 2, 0), 9)

    Judging.objects.update(verdict="wrong_answer")
    recompute_progress(*practice.ids)
    progress = practice.progress
    assert (progress.solved_at, progress.review_due_at, progress.is_bookmarked) == (
        None,
        None,
        True,
    )
    assert not AcceptedTime.objects.exists()


def test_a_mark_by_hand_is_told_apart_and_can_be_undone(practice):
    def marks():
        own = marks_of(practice.user.id)[practice.problem.id]
        return own.is_solved, own.is_accepted

    set_marks(*practice.ids, marked_solved=True)
    assert marks() == (True, False)
    set_marks(*practice.ids, marked_solved=False)
    assert marks() == (False, False)
    practice.solve()
    set_marks(*practice.ids, marked_solved=False)
    assert marks() == (True, True)


@pytest.mark.parametrize(
    ("act", "marks"),
    [
        (lambda each: each.solve(), Marks(is_accepted=True, is_attempted=True)),
        (lambda each: each.fail(), Marks(is_attempted=True)),
        (lambda each: set_marks(*each.ids, marked_solved=True), Marks(is_marked_solved=True)),
        (lambda each: set_marks(*each.ids, bookmarked=True), Marks(is_bookmarked=True)),
        (lambda each: save_note(*each.ids, "Use a queue.", 0), Marks(has_note=True)),
    ],
)
def test_each_act_sets_its_own_mark_alone(practice, act, marks):
    act(practice)
    assert marks_of(practice.user.id) == {practice.problem.id: marks}


def test_only_the_next_hint_opens(practice):
    opened = [open_hint(*practice.ids, number, 2).hints_opened for number in (2, 1, 1, 2, 3)]
    assert opened == [0, 1, 1, 2, 2]


@pytest.mark.parametrize(
    "unlock",
    [
        lambda practice: practice.solve(),
        lambda practice: set_marks(*practice.ids, marked_solved=True),
        lambda practice: give_up(*practice.ids),
        lambda practice: open_hint(*practice.ids, 2, 2),
    ],
)
def test_each_of_four_things_opens_the_editorial(practice, unlock):
    assert not practice.progress.may_see_editorial(0)
    practice.fail()
    open_hint(*practice.ids, 1, 2)
    assert not practice.progress.may_see_editorial(2)
    unlock(practice)
    assert practice.progress.may_see_editorial(2)
