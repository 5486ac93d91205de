"""Packages built in a line or two, and ways to run the engines without depending on a clock."""

from dataclasses import replace
from textwrap import dedent, indent

from problems.analysis.hardening.engine import advance_hardening, harden, start_hardening
from problems.analysis.hardening.state import Stage
from problems.definition.case import Case, CaseData
from problems.definition.package import Package
from problems.definition.solution import Solution
from problems.definition.task import Task
from problems.grading.grader import grade
from problems.styles.values import encode_lines
from sandbox.isolation.limits import Limits
from sandbox.languages.signature import FunctionSignature, Parameter

AMPLE_SECONDS = 120


def python(body, parameters="values"):
    head = f"class Solution:\n    def solve(self, {parameters}):\n"
    return Solution("python", head + indent(dedent(body).strip(), " " * 8) + "\n")


def problem(types, returns, body, examples, rules="", others=None, **task):
    """`types` are by parameter. Each example is its arguments, then its answer."""
    signature = FunctionSignature(
        "solve", tuple(Parameter(*each) for each in types.items()), returns
    )
    cases = tuple(
        Case(str(n), CaseData(encode_lines(each[:-1]), encode_lines(each[-1:])), True)
        for n, each in enumerate(examples, 1)
    )
    solutions = {"accepted/right.py": python(body, ", ".join(types)), **(others or {})}
    task.setdefault("limits", Limits(time_seconds=0.3))
    return Package(
        slug="small",
        title="Small",
        difficulty="easy",
        statement="",
        task=Task(signature, rules=dedent(rules), **task),
        cases=cases,
        solutions=tuple(replace(each, path=path) for path, each in solutions.items()),
    )


VALIDATE = """
def validate(values):
    if not (1 <= len(values) <= 30 and all(-50 <= each <= 50 for each in values)):
        raise ValueError("there must be 1 to 30 values from -50 to 50")
"""
GENERATE = """
def generate(rng, size):
    return ([rng.randint(-50, 50) for _ in range(1 + round(29 * size))],)
"""
LARGEST = """
best = values[0]
for value in values:
    if value > best:
        best = value
return best
"""
FROM_ZERO = python("return max([0, *values])")


def largest(rules=VALIDATE + GENERATE, others=None, body=LARGEST):
    return problem({"values": "int[]"}, "int", body, [([1, 2, 3], 3)], rules, others)


def hardened(package, inputs=800, **options):
    """Searches until so many inputs have been tried, however busy the machine is."""
    state = start_hardening(package, AMPLE_SECONDS, **options)

    def has_searched():
        # The search for extremes may try that many before the mutants have run on any of them.
        tries = len(package.cases) + min(inputs, 15)
        has_untried_mutants = any(
            not each.is_retired and each.tries < tries for each in state.mutants
        )
        return state.inputs_tried >= inputs and not has_untried_mutants

    while state.stage in (Stage.SURVEY, Stage.SCORE, Stage.SEARCH):
        if state.stage is Stage.SEARCH and has_searched():
            state.stage = Stage.SHRINK
        advance_hardening(package, state, 0, workers=2)
    return harden(package, state, workers=2)


def verdict_on(package, cases, solution):
    return grade(package.task, cases, solution).verdict
