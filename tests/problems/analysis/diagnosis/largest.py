"""A small problem with traps, for tests of diagnosis: the largest of some numbers."""

from dataclasses import replace

from problems.definition.case import Case, CaseData
from problems.definition.package import Package, Trap
from problems.definition.solution import Solution
from problems.definition.task import Task
from sandbox.isolation.limits import Limits
from sandbox.languages.signature import FunctionSignature, Parameter

# No search comes upon it.
SECRET = 731_946_285
RULES = """
def validate(numbers):
    if not 1 <= len(numbers) <= 3000:
        raise ValueError("there must be 1 to 3000 numbers")

def generate(rng, size):
    return ([rng.randint(-20, 20) for _ in range(1 + round(2999 * size))],)
"""


def python(*lines):
    body = "".join(f"        {line}\n" for line in lines)
    return Solution("python", f"class Solution:\n    def largest(self, numbers):\n{body}")


def case(name, numbers, **fields):
    text = str(numbers).replace(" ", "")
    return Case(name, CaseData(f"{text}\n".encode(), b"%d\n" % max(numbers)), **fields)


TRAPS = {
    "starts-at-zero": python("return max(0, *numbers)"),
    "skips-the-last": python("return max(numbers[:-1] or numbers)"),
}


def package(traps=TRAPS, **changes):
    wrong = [replace(each, path=f"wrong_answer/{name}") for name, each in traps.items()]
    plain = Package(
        slug="largest",
        title="Largest",
        difficulty="easy",
        statement="Return the largest number.",
        task=Task(
            FunctionSignature("largest", (Parameter("numbers", "int[]"),), "int"),
            Limits(time_seconds=0.5),
            rules=RULES,
        ),
        cases=(
            case("1", [3, 9, 4], is_sample=True),
            case("negative", [-7, -5, -6]),
            case("secret", [1, SECRET, 2], hint="Try a large number."),
        ),
        solutions=(replace(python("return max(numbers)"), path="accepted/max.py"), *wrong),
        traps=tuple(Trap(name, (f"wrong_answer/{name}",), f"Words for {name}.") for name in traps),
    )
    return replace(plain, **changes)
