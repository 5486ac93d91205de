"""Reads the records that a tracing driver writes to stdout, among the program's own prints.

There they outlive a process that is killed, and each has its place in the output. A record is
`MARK`, a letter, JSON and a newline. The letter is S for a step, D for the next shape to be drawn,
and C for the key of a reason to stop. The program can write all this too, so none is trusted.
"""

import json
from dataclasses import replace

from pydantic import TypeAdapter

from sandbox.execution.tracing.trace import MOST_STEPS, Shape, Step, Trace
from sandbox.text import printable

MARK = b"\0\x1e\0"

_OUTPUT_CHARACTERS = 16 * 1024
_REASONS = {
    "steps": f"Only the first {MOST_STEPS:,} steps are recorded. The program went on.",
    "size": "The values are too large to record any more steps. Try a smaller input.",
    "syntax": "The source has syntax that cannot be stepped through.",
}
_SPOILED = "The program disturbed the recording, so it ends here."
_STEP = TypeAdapter(Step)
_SHAPE: TypeAdapter[Shape] = TypeAdapter(Shape)


def read_records(stdout: bytes, line_count: int, most_bytes: int) -> Trace:
    """Keeps all that comes before the first record that is at fault, or past a limit."""
    reader = _Reader(line_count, most_bytes)
    prints, _, rest = stdout.partition(MARK)
    reader.add_output(prints)
    for part in rest.split(MARK):
        record, is_whole, prints = part.partition(b"\n")
        if not is_whole:
            break
        try:
            reader.add_record(record)
        except (ValueError, LookupError, TypeError, RecursionError):
            reader.cut_short = _SPOILED
        if reader.cut_short:
            break
        reader.add_output(prints)
    return Trace(reader.steps, reader.shapes, reader.output, reader.cut_short)


def with_error_step(trace: Trace, error: str) -> Trace:
    """For an end that the driver did not live to record. The last state that is known stands in."""
    last = replace(trace.trace[-1], event="error", result=error, printed=len(trace.trace_output))
    return replace(trace, trace=[*trace.trace, last])


class _Reader:
    def __init__(self, line_count: int, most_bytes: int) -> None:
        self.steps: list[Step] = []
        self.shapes: list[Shape] = []
        self.output = self.cut_short = ""
        self._line_count = line_count
        self._room = most_bytes

    def add_output(self, prints: bytes) -> None:
        if prints and (room := _OUTPUT_CHARACTERS - len(self.output)) >= 0:
            # A character has up to four bytes.
            text = printable(prints[: 4 * room + 4])
            self.output += printable(text, room)

    def add_record(self, record: bytes) -> None:
        letter = record[:1]
        if len(record) > self._room and letter != b"C":
            self.cut_short = _REASONS["size"]
            return
        content = json.loads(record[1:])
        if letter == b"S":
            self._add_step(_STEP.validate_python(content))
        elif letter == b"D":
            shape = _SHAPE.validate_python(content)
            if self._has_room(_SHAPE.dump_json(shape)):
                self.shapes.append(shape)
        else:
            self.cut_short = _REASONS[content]

    def _add_step(self, step: Step) -> None:
        if max([step.line, *(each.line for each in step.callers)]) > self._line_count:
            raise ValueError("no such line")
        if max(step.drawn.values(), default=-1) >= len(self.shapes):
            raise ValueError("no such shape")
        if not step.drawn.keys() <= step.locals.keys():
            raise ValueError("no such variable")
        step.printed = len(self.output)
        if len(self.steps) == MOST_STEPS:
            self.cut_short = _REASONS["steps"]
        elif self._has_room(_STEP.dump_json(step)):
            self.steps.append(step)

    def _has_room(self, stored: bytes) -> bool:
        self._room -= len(stored) + 1
        if self._room < 0:
            self.cut_short = _REASONS["size"]
        return self._room >= 0
