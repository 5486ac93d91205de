"""Holds a solution's verdicts to what its folder promises in the Kattis/ICPC package format."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from problems.authoring.matrix import SAFE_SHARE, Row, limit_ms
from problems.grading.results import Verdict
from problems.grading.task import Task

_WRONG = frozenset({Verdict.WRONG_ANSWER})
_SLOW = frozenset({Verdict.TIME_LIMIT_EXCEEDED})
# The format has no verdicts for memory and output: passing those limits is a crash.
_CRASH = frozenset(
    {Verdict.RUNTIME_ERROR, Verdict.MEMORY_LIMIT_EXCEEDED, Verdict.OUTPUT_LIMIT_EXCEEDED}
)


@dataclass(frozen=True)
class _Promise:
    """One case must get a verdict in `required`. Only the legacy format allows `tolerated`."""

    wording: str
    required: frozenset[Verdict] = frozenset()
    tolerated: frozenset[Verdict] = frozenset()


_PROMISES = {
    "accepted": _Promise("pass every case"),
    "rejected": _Promise("fail a case", _WRONG | _SLOW | _CRASH),
    "wrong_answer": _Promise("give a wrong answer", _WRONG),
    "time_limit_exceeded": _Promise("run out of time", _SLOW, tolerated=_WRONG),
    "run_time_error": _Promise("crash", _CRASH, tolerated=_WRONG | _SLOW),
    "brute_force": _Promise("run out of time or crash", _SLOW | _CRASH),
}


@dataclass(frozen=True)
class Complaint:
    text: str
    is_error: bool = True


def find_complaints(row: Row, task: Task, case_names: Sequence[str]) -> Iterator[Complaint]:
    """What is amiss with a finished row. The texts follow the solution's path."""
    promise = _PROMISES.get(row.folder)
    if promise is None:
        yield Complaint(f"its folder is not one of {', '.join(_PROMISES)}")
    elif row.is_language_off or row.is_broken:
        yield Complaint(row.note, is_error=row.is_broken)
    else:
        yield from _broken_promises(row, promise, case_names)
        if row.folder == "accepted":
            yield from _narrow_margin(row, limit_ms(task, row.language), case_names)


def _broken_promises(row: Row, promise: _Promise, names: Sequence[str]) -> Iterator[Complaint]:
    failed: dict[Verdict, list[str]] = {}
    for name, cell in zip(names, row.cells, strict=False):
        if cell.verdict is not Verdict.ACCEPTED:
            failed.setdefault(cell.verdict, []).append(name)
    if promise.required and not failed:
        yield Complaint(
            f"it should {promise.wording}, but passes every case; add one that it fails"
        )
    is_kept = bool(promise.required & failed.keys())
    for verdict, cases in failed.items():
        if verdict not in promise.required:
            others = f" and {len(cases) - 1} more" if len(cases) > 1 else ""
            demand = f"{'only ' if is_kept else ''}{promise.wording}"
            yield Complaint(
                f"it should {demand}, but gets “{verdict.label}” on {cases[0]}{others}",
                is_error=not (is_kept and verdict in promise.tolerated),
            )


def _narrow_margin(row: Row, limit: int, names: Sequence[str]) -> Iterator[Complaint]:
    cells = zip(row.cells, names, strict=False)
    passed = [(cell.time_ms, name) for cell, name in cells if cell.verdict is Verdict.ACCEPTED]
    slowest, name = max(passed, default=(0, ""))
    if slowest > SAFE_SHARE * limit:
        yield Complaint(
            f"it takes {slowest} ms on {name}, more than {SAFE_SHARE:.0%} of its limit of "
            f"{limit} ms; raise the time limit"
        )
