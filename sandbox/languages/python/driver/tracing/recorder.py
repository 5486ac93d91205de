"""Writes steps to stdout, as `sandbox.execution.tracing.records` reads them, up to the limits."""

import json
import os
import sys
from _thread import allocate_lock
from contextlib import suppress
from itertools import islice
from typing import Any

from .shapes import Shapes
from .texts import text_of

_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False).encode


class Recorder:
    def __init__(self, settings: dict[str, Any]) -> None:
        self._settings = settings
        self._left = {name: settings[name] for name in ("steps", "bytes", "drawing_bytes")}
        self._shapes = Shapes(settings)
        self._positions: dict[str, int] = {}
        # The solution may close its own, or put something else in its place.
        self._descriptor, self._stdout = os.dup(1), sys.stdout
        self._lock = allocate_lock()

    def text(self, value: Any) -> str:
        try:
            return text_of(value, self._settings["value_characters"])
        except RuntimeError:  # Another thread changed it, or the stack is at its limit.
            return "…"

    def record(self, step: dict[str, Any], variables: dict[str, Any]) -> None:
        """Past a limit it ends the process, as the rest of this run is of use to nobody."""
        with self._lock:
            if not self._left["steps"]:
                self._stop("steps")
            if min(self._left.values()) < 0:
                self._stop("size")
            self._left["steps"] -= 1
            with suppress(ValueError, OSError, RuntimeError):
                self._stdout.flush()
            self._shapes.start_step()
            texts, drawn = {}, {}
            for name, value in islice(variables.items(), self._settings["variables"]):
                texts[name] = self.text(value)
                if type(value) is not int and (position := self._draw(value)) is not None:
                    drawn[name] = position
            self._write("S", _encode({**step, "locals": texts, "drawn": drawn}))

    def _draw(self, value: Any) -> int | None:
        try:
            shape = self._shapes.shape_of(value)
        except RuntimeError:
            return None
        if shape is None:
            return None
        encoded = _encode(shape)
        self._left["drawing_bytes"] -= len(encoded)
        if encoded not in self._positions:
            self._write("D", encoded)
            self._positions[encoded] = len(self._positions)
        return self._positions[encoded]

    def _stop(self, reason: str) -> None:
        self._write("C", _encode(reason))
        os._exit(0)

    def _write(self, letter: str, content: str) -> None:
        record = f"{self._settings['mark']}{letter}{content}\n".encode(errors="backslashreplace")
        self._left["bytes"] -= len(record)
        unsent = memoryview(record)
        while unsent:
            unsent = unsent[os.write(self._descriptor, unsent) :]
