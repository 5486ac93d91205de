"""Traces a source that is written in a test."""

from textwrap import dedent

from sandbox.execution.program import compile_program
from sandbox.execution.tracing.recording import trace_program
from sandbox.isolation.limits import Limits
from sandbox.languages import LANGUAGES
from sandbox.languages.signature import FunctionSignature, Parameter
from tests.sandbox.running import ECHO

OF_A_LIST = FunctionSignature("echo", (Parameter("head", "ListNode"),), "ListNode")


def trace(language, source, signature=ECHO, text="3\n"):
    """The source's first line is the one after the opening quotes."""
    program = compile_program(LANGUAGES[language], dedent(source).lstrip("\n"), signature)
    (only,) = trace_program(program, Limits(), [text.encode()])
    return only


def path(traced):
    """The line of each step. A return is marked with r, and an error with e."""
    marks = {"line": "", "return": "r", "error": "e"}
    return " ".join(f"{step.line}{marks[step.event]}" for step in traced.trace)


def drawn(traced, name, step=-1):
    return traced.trace_shapes[traced.trace[step].drawn[name]]
