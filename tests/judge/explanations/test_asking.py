"""The line and the growth, from the request to what is stored, with the real sandbox."""

from dataclasses import replace

import pytest

from problems.definition.package import Trap
from problems.store.storing import store_package
from submissions.intake.submitting import submit
from submissions.models import Job, Review
from submissions.operations.rejudging import judge_some, start_rejudge, store_verdicts
from submissions.progress.records import progress_of
from submissions.progress.reviews import end_review, start_review
from tests.problems.analysis.diagnosis import largest
from tests.support.background import claim, do_one, work_off

RIGHT = largest.python("return max(numbers)")
OFF_BY_ONE = largest.python(
    "best = numbers[0]",
    "for i in range(len(numbers) - 1):",
    "    best = max(best, numbers[i])  # <b>",
    "return best",
)
HOPELESS = largest.python("return hash(str(len(numbers))) * 0")
QUADRATIC = largest.python("return max(numbers, key=lambda x: sum(y <= x for y in numbers))")
LONG_CASE = largest.case("long", [*range(3000)])


@pytest.fixture
def problem(db):
    plain = largest.package(traps={})
    rising = largest.case("rising", [1, 2, 3])
    return store_package(replace(plain, cases=(*plain.cases, rising)), publish=True)


@pytest.fixture
def judge(learner, problem):
    """Gives the API's address of the submission."""

    def judged(solution):
        submission = submit(learner.id, "largest", solution.language, solution.source)
        assert do_one(Job.Priority.VERDICT)
        return f"/api/v1/submissions/{submission.id}"

    return judged


def page_of(member, address):
    return member.get(address.removeprefix("/api/v1") + "/").text


def found(api, address):
    assert api.post(address).status_code == 202
    work_off()
    return api.get(address).json()


@pytest.mark.slow
def test_the_line_is_found_once_and_counts_as_one_hint(api, judge, member, learner, problem):
    address = judge(OFF_BY_ONE)
    assert api.get(f"{address}/line").status_code == 404
    first, again = api.post(f"{address}/line"), api.post(f"{address}/line")
    assert (first.status_code, again.status_code) == (202, 200)
    assert (again.json()["status"], again.json()["line"]) == ("pending", None)
    work_off()
    line = api.post(f"{address}/line").json()
    assert (line["status"], line["line"]) == ("finished", 4)
    assert line["change"]["after"].strip() == "for i in range(len(numbers)):"
    page = page_of(member, address)
    assert "<ins>for i in range(len(numbers)):</ins>" in page
    assert "# <b>" not in page
    assert found(api, f"{judge(OFF_BY_ONE)}/line") == line
    judge(RIGHT)
    progress = progress_of(learner.id, problem.id)
    assert (progress.hints_to_solve, progress.hints_opened) == (1, 0)


@pytest.mark.slow
def test_where_no_change_helps_it_says_so_and_costs_no_hint(api, judge, member, learner, problem):
    address = judge(HOPELESS)
    line = found(api, f"{address}/line")
    assert (line["status"], line["line"], line["change"]) == ("finished", None, None)
    assert "No one line was found" in page_of(member, address)
    assert progress_of(learner.id, problem.id).line_times == []


@pytest.mark.slow
def test_a_line_counts_for_the_review_in_which_it_was_found(api, judge, learner, problem):
    judge(RIGHT)
    start_review(learner.id, problem.id)
    found(api, f"{judge(OFF_BY_ONE)}/line")
    judge(RIGHT)
    assert list(Review.objects.values_list("hints", "rating")) == [(1, Review.Rating.HARD)]
    assert progress_of(learner.id, problem.id).hints_to_solve == 0
    start_review(learner.id, problem.id)
    end_review(learner.id, problem.id)
    assert Review.objects.count() == 1


@pytest.mark.parametrize(
    ("outcome", "route", "cause"),
    [
        ({"verdict": "accepted"}, "line", "This submission passes"),
        ({"verdict": "compile_error"}, "line", "its verdict is Compile error"),
        ({"verdict": "judge_error"}, "growth", "its verdict is Judge error"),
        ({"verdict": "", "status": "queued"}, "growth", "no verdict yet"),
    ],
)
def test_what_cannot_be_explained_is_refused_with_the_cause(api, judged, outcome, route, cause):
    reply = api.post(f"/api/v1/submissions/{judged(**outcome).id}/{route}")
    assert reply.status_code == 400
    assert cause in reply.json()["detail"]


def test_another_language_is_told_which_have_the_line_and_gets_no_button(api, judged, member):
    submission = judged(verdict="wrong_answer")
    assert "Show me the line" in member.get(f"/submissions/{submission.id}/").text
    submission.language = "cpp"
    submission.save()
    reply = api.post(f"/api/v1/submissions/{submission.id}/line")
    assert "Python, Java, JavaScript" in reply.json()["detail"]
    assert "Show me the line" not in member.get(f"/submissions/{submission.id}/").text


def test_only_so_many_may_wait(api, judged, monkeypatch):
    monkeypatch.setattr("submissions.intake.rate_limit.MOST_EXPLANATIONS", 2)
    replies = [api.post(f"/api/v1/submissions/{judged().id}/growth") for _ in range(3)]
    assert [each.status_code for each in replies] == [202, 202, 429]


def test_one_on_which_the_judge_failed_may_be_asked_for_again(api, judged):
    address = f"/api/v1/submissions/{judged(verdict='wrong_answer').id}/line"
    api.post(address)
    assert claim(Job.Priority.PROMPT).abandon("The judge failed.")
    assert "ask again" in api.get(address).json()["reason"]
    assert api.post(address).status_code == 202


@pytest.mark.slow
def test_a_failure_of_the_problems_own_code_is_no_final_answer(api, judge):
    plain = largest.package(traps={})
    rules = "def generate(rng, size):\n    raise RuntimeError('secret')\n"
    store_package(replace(plain, task=replace(plain.task, rules=rules)), publish=True)
    address = f"{judge(HOPELESS)}/growth"
    assert "ask again" in found(api, address)["reason"]
    assert api.post(address).status_code == 202


def test_without_scripts_the_form_starts_it_and_the_page_waits(member, judged):
    page = f"/submissions/{judged(verdict='wrong_answer').id}/"
    assert 'http-equiv="refresh"' not in member.get(page).text
    waiting = member.post(f"{page}line/ask/", follow=True).text
    assert 'http-equiv="refresh"' in waiting
    assert "Trying small changes" in waiting


@pytest.mark.slow
def test_a_slow_solve_is_told_unasked_and_rated_hard(api, judge, member, learner, problem):
    def due():
        return progress_of(learner.id, problem.id).review_due_at

    address = judge(QUADRATIC)
    as_easy = due()
    assert api.get(f"{address}/growth").json()["status"] == "pending"
    work_off()
    growth = api.get(f"{address}/growth").json()
    assert growth["slower"] is True
    assert len(growth["points"]) > 3
    assert due() < as_easy
    assert "rated Hard at best" in page_of(member, address)
    # A rejudge keeps the finding, and with it the date.
    as_hard, state = due(), start_rejudge(problem, ["python"])
    store_verdicts(state, judge_some(state, 60))
    assert (api.get(f"{address}/growth").json(), due()) == (growth, as_hard)
    # Only a solve is measured unasked, and one file is measured once.
    assert api.get(f"{judge(QUADRATIC)}/growth").status_code == 404
    start_review(learner.id, problem.id)
    address = judge(QUADRATIC)
    assert Review.objects.get().rating == Review.Rating.EASY
    work_off()
    assert api.get(f"{address}/growth").json() == growth
    assert Review.objects.get().rating == Review.Rating.HARD


@pytest.mark.slow
def test_an_optimal_solve_keeps_its_rating(api, judge, learner, problem):
    address = judge(largest.python("return sorted(numbers)[-1]"))
    before = progress_of(learner.id, problem.id).review_due_at
    work_off()
    assert api.get(f"{address}/growth").json()["slower"] is False
    assert progress_of(learner.id, problem.id).review_due_at == before


@pytest.mark.slow
@pytest.mark.alone
def test_a_timeout_says_where_the_limit_is_passed_and_names_the_slow_trap(api, judge, member):
    plain = largest.package(traps={})
    trap = replace(QUADRATIC, path="time_limit_exceeded/counts.py")
    package = replace(
        plain,
        task=replace(plain.task, limits=replace(plain.task.limits, time_seconds=0.1)),
        cases=(*plain.cases, LONG_CASE),
        solutions=(*plain.solutions, trap),
        traps=(Trap("every-pair", (trap.path,), "You compare every pair."),),
    )
    store_package(package, publish=True)
    address = judge(QUADRATIC)
    work_off()
    growth, result = api.get(f"{address}/growth").json(), api.get(address).json()
    assert (result["verdict"], growth["slower"]) == ("time_limit_exceeded", True)
    assert 300 < growth["limit_size"] <= 3000
    assert growth["trap"] == result["diagnosis"]["trap"] == "every-pair"
    assert page_of(member, address).count("You compare every pair.") == 1
