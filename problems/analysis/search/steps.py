"""Counts the steps of an author's Python solution: a measure of its work that has no noise.

A step is one entry into a block.
"""

import ast
from collections.abc import Callable, Sequence
from dataclasses import replace

from problems.analysis.search.runners import Runner
from problems.definition.solution import Solution
from sandbox.execution.outcome import Ending, Outcome

SECONDS_A_STEP = 4e-7
# The error of a run that was stopped deep in a recursion, and might have ended in a crash.
STILL_DESCENDING = "It was stopped in a deep recursion."

_STOPPED = "0"
# A run gets this much CPU time beside its steps, for such work as a built-in function's.
_SPARE_SECONDS, _SPARE_FACTOR = 0.25, 5
# The driver gives `_patience`, and reports `_block_hits` however the call ends.
_STEP_LIMIT = f"""
def _limit_steps(most):
    import itertools, sys
    def stop():
        _block_hits[{_STOPPED}] = 1
        try:
            _block_hits[{_STOPPED}] += bool(sys._getframe(5000))
        finally:
            raise BaseException
    return itertools.chain(itertools.repeat(None, most), iter(stop, 0)).__next__
_seconds_in_steps = (_patience - {_SPARE_SECONDS}) / {_SPARE_FACTOR}
_take_step = _limit_steps(round(_seconds_in_steps / {SECONDS_A_STEP}))
"""


def with_block_counts(source: str) -> str:
    """Has each block count its runs, by first line, into its outcome's `block_hits`."""
    return _instrumented(source, "", lambda line: f"_block_hits[{line}] += 1")


def _instrumented(source: str, header: str, statement: Callable[[int], str]) -> str:
    tree = ast.parse(source.removeprefix("\N{BYTE ORDER MARK}"))
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.FunctionDef | ast.For | ast.While | ast.If):
            for block in filter(None, (node.body, getattr(node, "orelse", None))):
                block[:0] = ast.parse(statement(block[0].lineno)).body
    start = sum(getattr(each, "module", "") == "__future__" for each in tree.body)
    start += ast.get_docstring(tree) is not None
    tree.body[start:start] = ast.parse(header).body
    return ast.unparse(tree)


class StepRunner(Runner):
    """Measures patience in steps. Raises SyntaxError or RecursionError if they cannot be added."""

    def __init__(self, solution: Solution, start: Callable[[Solution], Runner]) -> None:
        source = _instrumented(solution.source, _STEP_LIMIT, lambda _: "_take_step()")
        self._runner = start(replace(solution, source=source))
        self.program = self._runner.program

    def run(
        self, inputs: Sequence[bytes], patience: Sequence[float], seconds: float
    ) -> list[Outcome]:
        with_spare = [_SPARE_SECONDS + _SPARE_FACTOR * each for each in patience]
        return list(map(_as_timeout, self._runner.run(inputs, with_spare, seconds)))


def _as_timeout(outcome: Outcome) -> Outcome:
    if not (stopped := outcome.block_hits.get(_STOPPED)):
        return outcome
    error = STILL_DESCENDING if stopped > 1 else ""
    return Outcome(Ending.OUT_OF_TIME, outcome.cpu_seconds, 0, error=error)
