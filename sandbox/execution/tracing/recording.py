"""Runs a program on its inputs under its driver's tracer, and says how each trace ends."""

import logging
from collections.abc import Sequence
from dataclasses import replace

from sandbox.errors import SandboxError
from sandbox.execution.outcome import Ending, Outcome
from sandbox.execution.program import Program
from sandbox.execution.session import Session
from sandbox.execution.tracing import trace as bounds
from sandbox.execution.tracing.records import MARK, read_records, with_error_step
from sandbox.execution.tracing.trace import Trace
from sandbox.isolation.limits import Limits

# Of CPU time for an input, before the language's factor. The limits below end most traces sooner.
_SECONDS = 1
_OUTPUT_MB = 8
_TRACER_MB = 32
# Of shapes' JSON for an input. A shape that has not changed is not written again, but takes time.
_MOST_DRAWING_BYTES = 4 << 20
_BREACHES = {
    Ending.OUT_OF_TIME: "This took too long to record, so the steps end here.",
    Ending.OUT_OF_MEMORY: "The program ran out of memory here.",
    Ending.TOO_MUCH_OUTPUT: "The program printed too much, so the recording ends here.",
}
_AFTER_A_TIMEOUT = "No steps were recorded, since an earlier input took too long."
_NOTHING_RAN = "No line of the source ran on this input."
_JUDGE_FAILED = "The judge could not record the steps. This is not your fault."

logger = logging.getLogger(__name__)


def trace_program(program: Program, limits: Limits, inputs: Sequence[bytes]) -> list[Trace]:
    """One for each input, which the learner must be allowed to see. Raises CompileError."""
    most_bytes = bounds.MOST_BYTES // max(len(inputs), 1)
    image = program.language.with_tracing(program.image, _settings(most_bytes))
    limits = Limits(_SECONDS, limits.memory_mb + _TRACER_MB, _OUTPUT_MB)
    traces: list[Trace] = []
    unrecorded = _AFTER_A_TIMEOUT
    try:
        with Session(replace(program, image=image), limits, keep_all_stdout=True) as session:
            for case_input in inputs:
                outcome = session.run(case_input)
                trace = read_records(outcome.stdout, program.source.count("\n") + 1, most_bytes)
                traces.append(_with_ending(trace, outcome))
                if outcome.ending is Ending.OUT_OF_TIME:
                    break
    except SandboxError as error:
        logger.error("Tracing failed: %s", error)
        unrecorded = _JUDGE_FAILED
    return traces + [Trace(trace_cut_short=unrecorded) for _ in inputs[len(traces) :]]


def _settings(most_bytes: int) -> dict[str, int | str]:
    return {
        "mark": MARK.decode(),
        "steps": bounds.MOST_STEPS,
        "bytes": most_bytes,
        "drawing_bytes": _MOST_DRAWING_BYTES,
        "callers": bounds.MOST_CALLERS,
        "variables": bounds.MOST_VARIABLES,
        "items": bounds.MOST_ITEMS,
        "rows": bounds.MOST_ROWS,
        "nodes": bounds.MOST_NODES,
        "value_characters": bounds.VALUE_CHARACTERS,
        "item_characters": bounds.ITEM_CHARACTERS,
    }


def _with_ending(trace: Trace, outcome: Outcome) -> Trace:
    if trace.trace_cut_short or (trace.trace and trace.trace[-1].event == "error"):
        return trace
    if outcome.ending in _BREACHES:
        return replace(trace, trace_cut_short=_BREACHES[outcome.ending])
    if not trace.trace:
        return replace(trace, trace_cut_short=f"{_NOTHING_RAN} {outcome.error}".rstrip())
    return with_error_step(trace, outcome.error) if outcome.ending is Ending.CRASHED else trace
