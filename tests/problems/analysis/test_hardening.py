from dataclasses import replace

import pytest
from pydantic import TypeAdapter

from problems.analysis.hardening.engine import advance_hardening, harden, start_hardening
from problems.analysis.hardening.mutants import make_guides, make_mutants
from problems.analysis.hardening.offer import ENOUGH_CASES
from problems.analysis.hardening.report import HardeningError
from problems.analysis.hardening.state import Hardening, Stage
from problems.analysis.search import prober
from problems.analysis.verification.engine import verify
from problems.definition.case import Case, CaseData
from problems.definition.solution import Solution
from problems.definition.task import SourceFile, Task, Validator
from problems.grading.results import Verdict
from problems.styles.values import decode_lines, encode_lines
from sandbox.isolation.limits import Limits
from tests.problems.analysis.small_problems import (
    AMPLE_SECONDS,
    FROM_ZERO,
    GENERATE,
    LARGEST,
    VALIDATE,
    hardened,
    largest,
    problem,
    python,
    verdict_on,
)


@pytest.fixture(scope="module")
def package():
    return largest(others={"wrong_answer/zero.py": FROM_ZERO, "rejected/no.py": python("return 0")})


@pytest.fixture(scope="module")
def report(package):
    return hardened(package)


def offered_values(report):
    return [decode_lines(case.data.input)[0] for case in report.cases]


@pytest.mark.slow
def test_a_problem_that_verify_refuses_passes_with_the_offered_cases(package, report):
    assert not verify(package).ok
    after = verify(replace(package, cases=package.cases + report.cases))
    assert (after.errors, after.warnings, report.warnings) == ((), (), ())


def test_a_wrong_solution_that_passed_is_reported_with_a_shrunk_case(report):
    (suspect,) = report.suspects
    (case,) = (each for each in report.cases if each.name == suspect.case)
    assert (suspect.name, suspect.verdict) == ("wrong_answer/zero.py", Verdict.WRONG_ANSWER)
    assert len(decode_lines(case.data.input)[0]) == 1


@pytest.mark.slow
def test_the_scores_are_those_that_the_grader_gives(package, report):
    source = package.reference.source
    mutants = [each.mutant.apply(source) for each in start_hardening(package).mutants]

    def killed_by(cases):
        verdicts = [verdict_on(package, cases, Solution("python", each)) for each in mutants]
        return len(mutants) - verdicts.count(Verdict.ACCEPTED)

    assert report.mutants == len(mutants)
    assert report.killed_before == killed_by(package.cases)
    assert report.killed_before < report.killed_after == killed_by(package.cases + report.cases)


def test_a_mutant_that_is_right_survives_as_a_diff(report):
    assert len(report.survivors) == report.mutants - report.killed_after
    assert any("+            if value >= best:" in each.diff for each in report.survivors)


def test_the_offer_is_varied_in_size_and_answer(report):
    assert len({len(each) for each in offered_values(report)}) >= 4
    assert len({case.data.answer for case in report.cases}) >= 5
    assert len(report.cases) < 70
    assert all(case.description and not case.is_sample for case in report.cases)


@pytest.mark.slow
def test_a_large_set_is_offered_more_variety_only_if_it_has_a_hole(package, report):
    def variety_for(cases):
        lists = [[3, value, 1] for value in range(1, ENOUGH_CASES + 1)]
        padding = tuple(
            Case(f"more/{each[1]}", CaseData(encode_lines([each]), b"%d\n" % max(each)))
            for each in lists
        )
        offered = hardened(replace(package, cases=cases + padding)).cases
        return [case for case in offered if "variety" in case.description]

    assert variety_for(package.cases)
    assert not variety_for(package.cases + report.cases)


@pytest.mark.slow
def test_slices_with_a_stored_state_between_them_reach_a_report(package):
    adapter, state, stages = TypeAdapter(Hardening), start_hardening(package, seconds=1), set()
    while state.report is None:
        stages.add(state.stage)
        advance_hardening(package, state, seconds=0)
        stored = adapter.validate_json(adapter.dump_json(state))
        assert stored == state
        state = stored
    assert stages == set(Stage)
    assert state.progress.fraction == 1
    assert state.report.cases


@pytest.mark.slow
def test_given_solutions_are_broken_and_nothing_else_is_offered():
    suspects = {
        "slow": python("while len(values) > 20: pass\nreturn max(values)"),
        "sorts text": Solution("javascript", "const solve = (values) => values.sort().pop();"),
        "no code": Solution("javascript", "const ="),
    }
    package = largest()
    state = start_hardening(package, AMPLE_SECONDS, suspects=suspects, with_mutants=False)
    report = harden(package, state, workers=2)
    verdicts = [each.verdict for each in report.suspects]
    assert verdicts == [Verdict.TIME_LIMIT_EXCEEDED, Verdict.WRONG_ANSWER, None]
    assert {case.name for case in report.cases} == {each.case for each in report.suspects[:2]}
    assert "no code could not be run" in report.warnings[0]


@pytest.mark.slow
def test_a_right_solution_is_never_said_to_be_broken():
    package = largest()
    state = start_hardening(package, 1, suspects={"it": python("return max(values)")})
    (suspect,) = harden(package, state).suspects
    assert (suspect.case, suspect.verdict) == (None, None)


@pytest.mark.slow
def test_without_a_validator_only_the_generators_inputs_are_offered():
    report = hardened(largest(GENERATE.replace("rng.randint(-50, 50)", "7 * rng.randint(1, 9)")))
    assert {value % 7 for values in offered_values(report) for value in values} == {0}
    assert "only the generator's inputs" in report.warnings[0]


def test_with_no_rules_the_cases_are_scored_and_nothing_is_offered():
    report = hardened(largest(rules="", others={"wrong_answer/zero.py": FROM_ZERO}))
    assert 0 < report.killed_before == report.killed_after < report.mutants
    assert (report.cases, report.inputs_tried) == ((), 0)
    assert "nothing could vouch for a new input" in report.warnings[0]


@pytest.mark.slow
def test_an_input_validator_vouches_as_validate_does():
    source = "values = eval(input())\nexit(42 + (not values or any(x % 2 == 0 for x in values)))"
    package = problem(
        {"values": "int[]"},
        "int",
        LARGEST,
        [([1, 3], 3)],
        input_validators=(Validator("odd.py", (SourceFile("odd.py", source),)),),
    )
    values = offered_values(hardened(package, inputs=5))
    assert {value % 2 for each in values for value in each} == {1}


@pytest.mark.slow
def test_a_mutant_that_is_merely_slow_is_not_killed(monkeypatch):
    # Patience grows with the reference's time, which a busy machine stretches.
    monkeypatch.setattr(prober, "_PATIENCE_FACTOR", 0)
    body = "if number < 0:\n    while time.process_time() < 0.3: pass\nreturn 1"
    package = problem({"number": "int"}, "int", body, [(1, 1)], limits=Limits(time_seconds=1))
    state = start_hardening(package, AMPLE_SECONDS)
    (slow,) = (
        x for x in state.mutants if "if number > 0:" in x.mutant.apply(package.reference.source)
    )
    state.mutants = [slow]
    report = harden(package, state)
    assert slow.needs_patience
    assert (report.killed_before, report.killed_after, len(report.survivors)) == (0, 0, 1)


@pytest.mark.slow
def test_a_case_kills_the_mutant_that_it_names(package, report):
    source = package.reference.source
    mutants = {
        each.describe(source): each for each in [*make_mutants(source), *make_guides(source)]
    }
    claims = [case for case in report.cases if case.description.startswith("Kills")]
    assert claims
    for case in claims:
        mutant = mutants[case.description.removeprefix("Kills the mutant at ")[:-1]]
        assert verdict_on(package, [case], Solution("python", mutant.apply(source))) != "accepted"


@pytest.mark.slow
def test_inputs_that_the_reference_or_an_accepted_solution_fails_are_reported_not_offered():
    body = "1 // (len(values) - 1)" + LARGEST
    report = hardened(largest(others={"accepted/zero.py": FROM_ZERO}, body=body))
    assert all(len(values) > 1 and max(values) >= 0 for values in offered_values(report))
    disagreement, crash = report.warnings
    assert "accepted/zero.py gets “Wrong answer” on [" in disagreement
    assert "The reference fails on [" in crash
    assert "ZeroDivisionError" in crash


JAVA = Solution("java", "class It {}", "accepted/It.java")


@pytest.mark.parametrize(
    ("broken", "cause"),
    [
        (replace(largest(), solutions=(), cases=()), "Python solution and a case"),
        (replace(largest(), solutions=(JAVA,)), "needs an accepted Python solution"),
        (replace(largest(), task=Task()), "validate in rules.py, or an input validator"),
        (largest(body="return ("), "cannot be read as Python"),
        (largest(body="return 0"), "gets “Wrong answer” on sample/1"),
        (largest(VALIDATE + "def generate(rng, size): 1 / 0"), "generate in rules.py failed: Zero"),
        (largest(VALIDATE + "def generate(rng, size): return ('a',)"), "gave a bad argument"),
    ],
)
def test_a_problem_that_cannot_be_hardened_is_refused_with_the_cause(broken, cause):
    with pytest.raises(HardeningError, match=cause):
        hardened(broken)
