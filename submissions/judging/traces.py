"""Recording a run's steps, and keeping those of each user's latest runs."""

from collections.abc import Sequence
from typing import Any

from pydantic_core import from_json, to_json

from problems.definition.case import Case
from problems.definition.solution import Solution
from problems.grading.trial import compile_solution
from sandbox.errors import CompileError
from sandbox.execution.tracing.recording import trace_program
from sandbox.execution.tracing.trace import Trace
from submissions.models import Run, RunTrace

KEPT_TRACES = 10
_DISCARDED = Trace(
    trace_cut_short=f"No steps are stored: only your latest {KEPT_TRACES} traces are kept."
)


def record_traces(run: Run, cases: Sequence[Case]) -> str | None:
    """As JSON, or None if the source does not compile. The learner must be free to see `cases`."""
    task, inputs = run.revision.task, [case.data.input for case in cases]
    try:
        program = compile_solution(task, Solution(run.language, run.source))
        return to_json(trace_program(program, task.limits, inputs)).decode()
    except CompileError:
        return None


def store_traces(run: Run, traces: str) -> None:
    RunTrace(run=run, inputs=traces).save()
    # This one stays even if it was overtaken, since somebody is waiting for it.
    others = RunTrace.objects.filter(run__user=run.user_id).exclude(run=run)
    surplus = others.order_by("-pk").values_list("pk", flat=True)[KEPT_TRACES - 1 :]
    RunTrace.objects.filter(pk__in=list(surplus)).delete()


def traces_of(run: Run) -> list[dict[str, Any]]:
    """The fields of a Trace for each input. Empty before they exist, and if nothing could run."""
    stored = RunTrace.objects.filter(run=run).values_list("inputs", flat=True).first()
    traces: list[dict[str, Any]] = from_json(stored or to_json([_DISCARDED] * len(run.details)))
    return traces
