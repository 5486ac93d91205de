import pytest

from problems.store.wording import save_wording
from submissions.intake.submitting import submit
from submissions.models import Job
from submissions.operations import verifying
from tests.support import addition
from tests.support.author import finish
from tests.support.background import claim, do_one, let_leases_expire, work_off

LONG = Job.Priority.LONG
ALL_CASES = ["sample/1", "secret/a-zero", "secret/b-large", "secret/c-small"]
BOUNDED = """
def validate(a, b):
    if not (0 <= a <= 10**9 and -9 <= b <= 9):
        raise ValueError("out of range")

def generate(rng, size):
    return rng.randint(0, 99), rng.randint(-9, 9)
"""
UNSIGNED = addition.solution("return a + abs(b)")


@pytest.mark.parametrize(
    ("screen", "changes", "cause"),
    [
        ("solution/?wrong", {"source": addition.RIGHT}, "wrong_answer/mistake.py"),
        ("solution/", {"source": addition.WRONG}, "accepted/solution.py"),
        ("rules/", {"rules": addition.RULES.replace("< 0", "< 1")}, "secret/a-zero: a must not"),
    ],
)
def test_a_draft_that_fails_a_check_is_not_published(author, screen, changes, cause):
    author.save(screen, **changes)
    refused = author.run(kind="publish")
    assert any(cause in error for error in author.page_of(refused).context["report"].errors)
    assert author.problem.published_revision.number == 1


def test_a_draft_without_cases_is_not_published(author):
    author.arrange("delete", *ALL_CASES)
    assert "has no cases" in author.page_of(author.run(kind="publish")).text
    assert author.problem.published_revision.number == 1


def test_a_verification_holds_only_for_the_draft_that_it_saw(author):
    author.save("settings/", time_seconds="2")
    matrix = author.page_of(author.run(kind="verify"))
    assert [row["failed"] for row in matrix.context["rows"]] == [0, 3]
    assert author.get("change/").context["next_step"].title == "Publish"
    author.save("solution/?wrong", source=addition.RIGHT)
    assert author.get("change/").context["next_step"].title == "Verify"
    assert author.run(kind="publish").stage == "failed"


@pytest.mark.slow
def test_a_verification_holds_only_for_the_editorial_that_it_saw(author):
    author.save("settings/", time_seconds="2")
    assert author.run(kind="verify").stage == "done"
    walkthrough = {"title": "One and one", "input": "1 1", "answer": "3"}
    study = {"editorial": {"insight": "Add.", "walkthrough": walkthrough}}
    save_wording(author.problem, {"study": study}, hold=True)
    assert "One and one: its answer is 3" in author.page_of(author.run(kind="publish")).text
    assert author.problem.published_revision.number == 1


def test_long_work_takes_turns_shows_progress_and_survives_its_worker(author, monkeypatch):
    monkeypatch.setattr(verifying, "SLICE_SECONDS", 0)
    author.save("settings/", time_seconds="2")
    slow, quick = author.start(kind="publish"), author.start(kind="export")
    assert author.start(kind="publish") == slow
    for _ in range(4):
        do_one(LONG)
    quick.refresh_from_db()
    progress = author.client.get(f"/admin/problems/problem/operations/{slow.id}/progress/").json()
    assert quick.is_finished
    assert 0 < progress["fraction"] < 1
    assert claim(LONG)
    let_leases_expire()
    assert finish(slow).summary == "Published revision 2."


def test_work_that_is_stopped_stores_nothing(author):
    author.save("settings/", time_seconds="2")
    started = author.start(kind="publish")
    work = claim(LONG)
    work.perform(lambda done: None)
    author.client.post(f"/admin/problems/problem/operations/{started.id}/", {"stop": ""})
    assert not work.finish()
    assert (finish(started).stage, author.problem.published_revision.number) == ("stopped", 1)


def test_work_that_keeps_killing_its_worker_ends_as_failed(author):
    started = author.start(kind="verify")
    while claim(LONG):
        let_leases_expire()
    assert finish(started).stage == "failed"


@pytest.mark.slow
def test_one_click_adds_the_cases_that_catch_a_wrong_solution(author):
    author.save("rules/", rules=BOUNDED)
    author.save("solution/?wrong", source=UNSIGNED)
    assert author.run(kind="verify").stage == "failed"
    hardened = author.run("harden/", seconds=3)
    assert len(author.package.cases) == 4
    author.save("rules/", rules=addition.RULES)
    assert "changed in the meantime" in author.add_offered(hardened).text
    author.save("rules/", rules=BOUNDED)
    author.save("case/?case=sample/1", hint="This does not spoil the offer.")
    author.add_offered(hardened)
    assert "Added 0 cases" in author.add_offered(hardened).text
    assert author.run(kind="publish").stage == "done"


@pytest.mark.slow
def test_a_challenge_breaks_only_the_accepted_submission_that_is_wrong(author, learner):
    assert "has been accepted yet" in author.run("harden/", seconds=1, challenge="").summary
    right, wrong = (submit(learner.id, "add", "python", x) for x in (addition.RIGHT, UNSIGNED))
    work_off()
    author.save("rules/", rules=BOUNDED)
    report = author.page_of(author.run("harden/", seconds=3, challenge="")).context["report"]
    verdicts = {each.name: each.verdict for each in report.suspects}
    assert verdicts == {str(right): None, str(wrong): "wrong_answer"}
