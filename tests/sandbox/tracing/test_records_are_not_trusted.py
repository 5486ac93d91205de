"""A program can write records of its own. Whatever they hold, a trace keeps its form and bounds."""

import json

import pytest
from pydantic_core import to_json

from sandbox.execution.tracing.records import MARK, read_records

STEP = {"event": "line", "line": 2, "function": "f", "frame": 1, "depth": 1}
STEP |= {"callers": [], "locals": {"x": "1"}, "drawn": {}}


def record(letter, content):
    return MARK + letter + json.dumps(content).encode() + b"\n"


def step(**changes):
    return record(b"S", STEP | changes)


def read(stdout, most_bytes=1 << 20):
    return read_records(stdout, 2, most_bytes)


@pytest.mark.parametrize(
    "fault",
    [
        step(line=0),
        step(line=3),
        step(line="1"),
        step(frame=10**30),
        step(event="jump"),
        step(locals={"x": 1}),
        step(drawn={"x": 0}),
        step(callers=[{"function": "g", "line": 9, "frame": 1}]),
        step(callers=[{"function": "g", "line": 1, "frame": 1}] * 11),
        record(b"S", []),
        record(b"C", "Visit my site."),
        record(b"C", []),
        record(b"D", {"kind": "list", "items": ["0"] * 101, "more": 0}),
        record(b"D", {"kind": "nodes", "root": 1, "nodes": [], "is_cut": False}),
        MARK + b"S" + b"[" * 100_000 + b"\n",
        MARK + b"S\xff\n",
        MARK + b"\n",
    ],
    ids=lambda fault: str(len(fault)),
)
def test_the_steps_before_a_faulty_record_are_kept(fault):
    traced = read(step() + fault + step())
    assert len(traced.trace) == 1
    assert "disturbed" in traced.trace_cut_short


def test_text_is_made_storable_and_output_is_counted_as_it_is_shown():
    traced = read(b"\0\xff" + step(locals={"\0": "\ud800"}) + b"x" * 99_999 + step() + step()[:-9])
    first, second = traced.trace
    assert (first.locals, first.printed) == ({r"\x00": r"\ud800"}, len(r"\x00\xff"))
    assert second.printed == len(traced.trace_output) < 17_000
    assert traced.trace_output.endswith("(cut short)")


def test_steps_and_bytes_are_bounded():
    assert len(read(step() * 2001).trace) == 2000
    traced = read(step(locals={"x": "\0" * 100}) * 100, most_bytes=5000)
    assert 4000 < len(to_json(traced.trace)) <= 5001
    assert "too large" in traced.trace_cut_short
