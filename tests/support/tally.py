"""A tiny class for tests of the site, and a way to make a problem of any other shape."""

import json

from problems.definition.case import Case, CaseData
from problems.definition.package import Package
from problems.definition.solution import Solution
from problems.definition.task import Task
from problems.styles import style_of
from problems.styles.declarations import parse_signature

DECLARATION = "class Tally { Tally(int start); void add(int amount); int total(); }"
EXAMPLE = "Tally(1)\nadd(2)\ntotal()"
RIGHT = """class Tally:
    def __init__(self, start):
        self.sum = start

    def add(self, amount):
        self.sum += amount

    def total(self):
        return self.sum
"""
IGNORES_NEGATIVES = RIGHT.replace("+= amount", "+= max(amount, 0)")
REFUSES_NEGATIVES = RIGHT.replace("self.sum += amount", "assert amount >= 0; self.sum += amount")


def case(declaration, name, given, answer, **fields):
    style = style_of(parse_signature(declaration))
    return Case(name, CaseData(style.read_input(given), style.read_answer(answer)), **fields)


def shaped(slug, declaration, cases, source, rules="", **study):
    return Package(
        slug=slug,
        title=slug.title(),
        difficulty="easy",
        statement="As the example shows.",
        task=Task(parse_signature(declaration), rules=rules),
        cases=tuple(cases),
        solutions=(Solution("python", source, "accepted/right.py"),),
        study=study,
    )


def adding(amounts, **fields):
    """A case that asks for the total after each amount."""
    calls, results, total = ["Tally(0)"], [None], 0
    for amount in amounts:
        total += amount
        calls += [f"add({amount})", "total()"]
        results += [None, total]
    return case(DECLARATION, "adding", "\n".join(calls), json.dumps(results), **fields)


def package(*more_cases, rules=""):
    example = case(DECLARATION, "1", EXAMPLE, "[null,null,3]", is_sample=True)
    lists = '["Tally","add","total"]\n[[5],[-7],[]]'
    edge_case = {"title": "Below zero", "input": lists, "answer": "[null, null, -2]"}
    editorial = {"insight": "Keep the sum.", "edge_cases": [edge_case]}
    return shaped("tally", DECLARATION, [example, *more_cases], RIGHT, rules, editorial=editorial)
