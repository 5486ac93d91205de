"""A tiny problem for tests of the site: as a Package, as a folder, and with solutions."""

from dataclasses import replace

import yaml

from problems.definition.case import Case, CaseData
from problems.definition.package import Package, Trap
from problems.definition.solution import Solution
from problems.definition.task import Task
from sandbox.languages.signature import FunctionSignature, Parameter

# Occurs in one hidden input and nowhere else.
SECRET = 918273645
RULES = """
def validate(a, b):
    if a < 0:
        raise ValueError("a must not be negative")
"""


def solution(*lines):
    return "class Solution:\n    def add(self, a, b):\n" + "".join(f"        {x}\n" for x in lines)


RIGHT = solution("return a + b")
WRONG = solution("return a - b")


def slow(seconds_a_case):
    return solution("import time", f"time.sleep({seconds_a_case})", "return a + b")


def case(name, a, b, **fields):
    return Case(name, CaseData(f"{a}\n{b}\n".encode(), f"{a + b}\n".encode()), **fields)


def package(**changes):
    signature = FunctionSignature("add", (Parameter("a", "int"), Parameter("b", "int")), "int")
    plain = Package(
        slug="add",
        title="Add",
        difficulty="easy",
        statement="Return $a + b$.",
        task=Task(signature, rules=RULES),
        cases=(
            case("1", 1, 2, is_sample=True),
            case("a-zero", 0, 0),
            case("b-large", SECRET, 1, hint="Try a large number."),
            case("c-small", 5, 7),
        ),
        solutions=(
            Solution("python", RIGHT, "accepted/sum.py"),
            Solution("python", WRONG, "wrong_answer/minus.py"),
        ),
        traps=(Trap("minus", ("wrong_answer/minus.py",), "You subtract."),),
    )
    return replace(plain, **changes)


def write_package(folder, **changes):
    """The folder's name is the slug."""
    made = package(**changes)
    parameters = [{"name": name, "type": "int"} for name in "ab"]
    signature = {"name": "add", "parameters": parameters, "returns": "int"}
    files = {
        "problem.yaml": yaml.dump({"name": made.title}),
        "practice.yaml": yaml.dump({"difficulty": made.difficulty, "signature": signature}),
        "statement/problem.en.md": made.statement,
        "rules.py": RULES,
    }
    files |= {f"submissions/{each.path}": each.source for each in made.solutions}
    for each in made.cases:
        stem = f"data/{'sample' if each.is_sample else 'secret'}/{each.name}"
        files |= {f"{stem}.in": each.data.input.decode(), f"{stem}.ans": each.data.answer.decode()}
        if each.hint:
            files[f"{stem}.yaml"] = yaml.dump({"hint": each.hint})
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder
