"""Holds a solution's row of verdicts to what its folder, or submissions.yaml, expects of it."""

from collections.abc import Iterator, Sequence

from problems.analysis.verification.matrix import SAFE_SHARE, Row, limit_ms
from problems.definition.solution import Code, Expectation
from problems.definition.task import Task
from problems.grading.results import Verdict

# The package format has no verdicts for memory and output: passing those limits is a crash.
_CODES: dict[Verdict, Code] = {
    Verdict.ACCEPTED: "AC",
    Verdict.WRONG_ANSWER: "WA",
    Verdict.TIME_LIMIT_EXCEEDED: "TLE",
    Verdict.RUNTIME_ERROR: "RTE",
    Verdict.MEMORY_LIMIT_EXCEEDED: "RTE",
    Verdict.OUTPUT_LIMIT_EXCEEDED: "RTE",
}
_WORDS = {"AC": "pass", "WA": "give a wrong answer", "TLE": "run out of time", "RTE": "crash"}


def find_unmet_expectations(
    row: Row, expectations: Sequence[Expectation], task: Task, case_names: Sequence[str]
) -> Iterator[str]:
    """What is amiss with a finished row, in words that follow the solution's path."""
    if row.is_broken:
        yield row.note
        return
    cases_with: dict[Verdict, list[str]] = {}
    for name, cell in zip(case_names, row.cells, strict=False):
        cases_with.setdefault(cell.verdict, []).append(name)
    for expectation in expectations:
        yield from _unmet(expectation, cases_with)
    if row.role == "accepted":
        yield from _narrow_margin(row, limit_ms(task, row.language), case_names)


def _unmet(expectation: Expectation, cases_with: dict[Verdict, list[str]]) -> Iterator[str]:
    def either(codes: Sequence[Code]) -> str:
        return " or ".join(_WORDS[code] for code in codes)

    def instance(verdict: Verdict) -> str:
        first, *others = cases_with[verdict]
        return f"gets “{verdict.label}” on {first}" + (f" and {len(others)} more" if others else "")

    forbidden = [each for each in cases_with if _CODES[each] not in expectation.permitted]
    for verdict in forbidden:
        yield f"it should {either(expectation.permitted)} on every case, but {instance(verdict)}"
    if not forbidden and not any(_CODES[each] in expectation.required for each in cases_with):
        failures = [instance(each) for each in cases_with if each is not Verdict.ACCEPTED]
        found = failures[0] if failures else "passes them all; add a case that it fails"
        yield f"it should {either(expectation.required)} on some case, but {found}"


def _narrow_margin(row: Row, limit: int, names: Sequence[str]) -> Iterator[str]:
    cells = zip(row.cells, names, strict=False)
    passed = [(cell.time_ms, name) for cell, name in cells if cell.verdict is Verdict.ACCEPTED]
    slowest, name = max(passed, default=(0, ""))
    if slowest > SAFE_SHARE * limit:
        yield (
            f"it takes {slowest} ms on {name}, more than {SAFE_SHARE:.0%} of its limit of "
            f"{limit} ms; raise the time limit"
        )
