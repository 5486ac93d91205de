"""Runs a few lines of Python as a solution to `echo(value)`."""

import textwrap

from sandbox.execution.program import compile_program
from sandbox.execution.session import Session
from sandbox.isolation.limits import Limits
from sandbox.languages import LANGUAGES
from sandbox.languages.signature import FunctionSignature, Parameter

ECHO = FunctionSignature("echo", (Parameter("value", "int"),), "int")
HELPERS = """
import os, signal, threading, time
from _driver import channel

def work(seconds):
    end = time.thread_time() + seconds
    while time.thread_time() < end:
        pass

def write_on_the_channel(data):
    os.write(channel._descriptor, data)
"""


def python_source(body):
    method = textwrap.indent(textwrap.dedent(body), " " * 8)
    return f"{HELPERS}\nclass Solution:\n    def echo(self, value):\n{method}\n        return value"


def run_source(language, source, cases=1, **limits):
    program = compile_program(LANGUAGES[language], source, ECHO)
    with Session(program, Limits(**limits)) as session:
        return [session.run(b"%d\n" % number) for number in range(cases)]


def run_script(language, source, inputs, **limits):
    """Runs a program that reads stdin."""
    program = compile_program(LANGUAGES[language], source, None)
    with Session(program, Limits(**limits)) as session:
        return [session.run(each) for each in inputs]


def run_python(body, cases=1, **limits):
    return run_source("python", python_source(body), cases, **limits)
