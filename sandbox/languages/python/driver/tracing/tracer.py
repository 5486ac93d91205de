"""Turns Python's trace events into steps, of the solution's own functions alone."""

import dis
import os
import sys
import threading
from itertools import count
from types import FrameType
from typing import Any

from .. import nodes
from ..errors import FILE_NAME, describe_failure
from .inspecting import fields_of, is_data, is_object
from .recorder import Recorder
from .source import SourceFacts

# Each is part of its statement's step, as it is from Python 3.12, which gives most no frame.
_COMPREHENSIONS = ("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>")
# Newer versions make functions of annotations and type parameters.
_FOR_TYPES = ("__annotate__", "<generic parameters")
_NAMES = {"<module>": "top level", "<lambda>": "lambda"}
_RETURNS = {code for name, code in dis.opmap.items() if name in ("RETURN_VALUE", "RETURN_CONST")}
_IS_FUNCTION = 1  # The flag CO_OPTIMIZED, which the body of a class lacks.
_NODE_BUILDER = nodes.build_nodes.__wrapped__.__code__  # type: ignore[attr-defined]


class Call:
    """Is its frame's trace function, and so lasts exactly as long as the frame."""

    def __init__(self, tracer: "Tracer", frame: FrameType, number: int) -> None:
        self._tracer = tracer
        self.function = _NAMES.get(frame.f_code.co_name, frame.f_code.co_name)
        self.number = number
        self.line = 0
        self.caller: Call | None = None
        self.depth = 1
        self._is_raising = False

    def follow(self, caller: "Call | None") -> None:
        self.caller, self.depth = caller, caller.depth + 1 if caller else 1

    def __call__(self, frame: FrameType, event: str, argument: Any) -> "Call":
        facts = self._tracer.facts
        if event == "line":
            self._is_raising = False
            line = self.line_at(frame, frame.f_lineno)
            if line != self.line or line in facts.one_line_loops:
                self.line = line
                self._tracer.record(self, frame, "line")
        elif event == "exception":
            self._is_raising = True
        elif self.line and (
            not self._is_raising or frame.f_code.co_code[frame.f_lasti] in _RETURNS
        ):
            is_function = frame.f_code.co_flags & _IS_FUNCTION
            result = self._tracer.recorder.text(argument) if is_function else ""
            self._tracer.record(self, frame, "return", result)
        return self

    def line_at(self, frame: FrameType, line: int | None) -> int:
        if not line or line < 0:
            return self.line or frame.f_code.co_firstlineno
        is_lambda = frame.f_code.co_name == "<lambda>"
        return line if is_lambda else self._tracer.facts.first_lines.get(line, line)


class Tracer:
    """Made once. Each process that is forked for a case starts its own copy."""

    def __init__(self, source: str, given_names: dict[str, Any], settings: dict[str, Any]) -> None:
        self.facts = SourceFacts(source)
        self.recorder = Recorder(settings)
        self._given_names = given_names
        self._most_callers: int = settings["callers"]
        self._numbers = count(1)

    def start(self) -> None:
        report_in_thread = threading.excepthook

        def fail_in_thread(failure: Any) -> None:
            if not issubclass(failure.exc_type, SystemExit):
                self.fail(failure.exc_value)
            report_in_thread(failure)

        threading.excepthook = fail_in_thread
        os.register_at_fork(after_in_child=lambda: sys.settrace(None))
        threading.settrace(self._enter)
        sys.settrace(self._enter)

    def fail(self, error: BaseException) -> None:
        """Records an error that nothing caught, where the solution's own code last saw it."""
        sys.settrace(None)
        call: Call | None = None
        failed, traceback = None, error.__traceback__
        while traceback:
            frame = traceback.tb_frame
            # A frame that raises the error again is listed twice.
            if _is_shown(frame) and frame is not failed:
                caller, call, failed = call, self._call_of(frame), frame
                call.follow(caller)
            if call and frame is failed:
                call.line = call.line_at(frame, traceback.tb_lineno)
            traceback = traceback.tb_next
        if call and failed:
            self.record(call, failed, "error", describe_failure(error)[1] or "MemoryError")

    def record(self, call: Call, frame: FrameType, event: str, result: str | None = None) -> None:
        callers: list[dict[str, Any]] = []
        caller = call.caller
        while caller and len(callers) < self._most_callers:
            callers.append(_place(caller))
            caller = caller.caller
        step = {**_place(call), "event": event, "depth": call.depth, "callers": callers}
        self.recorder.record({**step, "result": result}, self._variables(frame))

    def _enter(self, frame: FrameType, event: str, argument: Any) -> Call | None:
        """Called as any function starts, and as a generator goes on."""
        if not _is_shown(frame):
            return None
        outer = frame.f_back
        while outer and type(outer.f_trace) is not Call:
            if outer.f_code is _NODE_BUILDER:
                return None
            outer = outer.f_back
        call = self._call_of(frame)
        call.follow(self._call_of(outer) if outer else None)
        return call

    def _call_of(self, frame: FrameType) -> Call:
        known = frame.f_trace
        return known if type(known) is Call else Call(self, frame, next(self._numbers))

    def _variables(self, frame: FrameType) -> dict[str, Any]:
        code, names = frame.f_code, frame.f_globals
        own = dict(frame.f_locals) if code.co_flags & _IS_FUNCTION else {}
        order = (*code.co_varnames, *code.co_cellvars, *code.co_freevars)
        variables = {}
        for name in order:
            if name == "self" and is_object(own.get(name)):
                variables.update({f"self.{x}": field for x, field in fields_of(own[name]).items()})
            elif name in own:
                variables[name] = own[name]
        for name in self.facts.assigned_names:
            is_given = name in self._given_names and names.get(name) is self._given_names[name]
            if name in names and name not in order and not is_given:
                variables[name] = names[name]
        return {name: value for name, value in variables.items() if is_data(value)}


def _is_shown(frame: FrameType) -> bool:
    code = frame.f_code
    if code.co_filename != FILE_NAME or code.co_name in _COMPREHENSIONS:
        return False
    if code.co_name.startswith(_FOR_TYPES):
        return False
    return bool(code.co_flags & _IS_FUNCTION) or code.co_name == "<module>"


def _place(call: Call) -> dict[str, Any]:
    return {"function": call.function, "line": call.line or 1, "frame": call.number}
