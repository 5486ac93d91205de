"""A missing `if` for an input that is empty or tiny, and what a function can return early."""

from collections.abc import Iterator
from itertools import combinations

from problems.analysis.changes.change import Change, Kind
from problems.analysis.changes.kinds.constants import whole_number
from problems.analysis.changes.kinds.material import distinct, shared
from problems.analysis.changes.languages.dialect import Family
from problems.analysis.changes.program import Program
from problems.analysis.changes.reading.types import COLLECTIONS, UNKNOWN, Type
from problems.analysis.changes.reading.variables import Variable
from problems.analysis.changes.tree import FUNCTIONS, LITERALS, Node, Role
from problems.analysis.changes.writing.layout import Slot
from problems.analysis.changes.writing.templates import Code, number

_MOST_PARAMETERS = 5
_MOST_RESULTS = 6


def returned_by(program: Program, function: Node) -> list[Node]:
    returns = (each for each in program.having(Role.RETURN) if each.children)
    return [each.children[0] for each in returns if each.enclosing(FUNCTIONS) is function]


def result_type(program: Program, function: Node) -> Type | None:
    """None if it returns nothing."""
    declared, returned = program.types.declared_result(function), returned_by(program, function)
    if declared.name in ("void", "None") or not (returned or declared.name):
        return None
    found = (declared, *map(program.types.of, returned))
    return next((each for each in found if each is not UNKNOWN), UNKNOWN)


def early_results(program: Program, function: Node) -> list[tuple[str, float]]:
    """The statements by which it could leave early, each with its share."""
    ending, wanted = program.layout.ending, result_type(program, function)
    if wanted is None:
        return [(f"return{ending}", 1)]
    scores: dict[str, float] = {}
    for rank, template in enumerate(program.templates("nothing", wanted)):
        declared = function.child("type")
        empty = declared.text.replace("[]", "[0]", 1) if declared else ""
        scores[program.write(template).text.replace("T[0]", empty)] = 1 / (1 + rank)
    for each in distinct(returned_by(program, function)):
        if each.role in LITERALS or whole_number(each) is not None:
            scores[each.text] = scores.get(each.text, 0.5) + 0.3
    best = sorted(scores.items(), key=lambda each: -each[1])[:_MOST_RESULTS]
    return [(f"return {text}{ending}", share) for text, share in shared(1, best)]


def missing_base_cases(program: Program) -> Iterator[Change]:
    for function in program.having(*sorted(FUNCTIONS, key=str)):
        body = function.child("body")
        if not body or body.role is not Role.BLOCK:
            continue
        first = next(
            (
                e
                for e in body.children
                if e.role is not Role.OUTER_NAMES and e.action.role is not Role.TEXT
            ),
            None,
        )
        if not first:
            continue
        parameters = [e for e in program.variables.all if e.scope is function and e.is_parameter]
        parameters = parameters[:_MOST_PARAMETERS]
        results, wanted = early_results(program, function), result_type(program, function)
        for case, score, own in _small_inputs(program, parameters):
            options = list(results)
            for value, found in own if wanted else ():
                if wanted and (sureness := program.fit_type(wanted, found)) > 0.1:
                    options.append((f"return {value.text}{program.layout.ending}", 0.5 * sureness))
            for result, share in options:
                text = program.layout.conditional(case.text, result)
                yield from program.add(Slot(first), text, Kind.ADDED_GUARD, 0.7 * score * share)


_Case = tuple[Code, float, list[tuple[Code, Type]]]


def _small_inputs(program: Program, parameters: list[Variable]) -> Iterator[_Case]:
    """Each with its score, and the values of its own that it might return."""
    types = {each: program.types.of_variable(each) for each in parameters}
    for parameter, found in types.items():
        name = Code(parameter.name)
        itself = [(name, found)]
        others = [(Code(e.name), types[e]) for e in parameters if e is not parameter]
        sureness = 1 if found.name else 0.4
        if found.family in (*COLLECTIONS, Family.UNKNOWN):
            yield from ((each, sureness, itself) for each in program.say("empty", parameter))
            firsts = [(each, found.item) for each in program.say("item", parameter, number(0))]
            for size in program.say("size", parameter):
                yield program.write("A == 1", size), 0.4 * sureness, [*firsts, *firsts, *itself]
                yield program.write("A < 2", size), 0.15 * sureness, itself
                yield program.write("A < 3", size), 0.03 * sureness, []
        if found.family is Family.OBJECT:
            for absent in program.say("absent", parameter):
                yield absent, 1, others
                if ".next" in program.source:
                    last = program.spliced_text(absent, name.text, f"{name.text}.next")
                    yield program.write("A or B", absent, last), 0.5, itself
        if found.family in (Family.NUMBER, Family.UNKNOWN):
            cases = {"A == 0": 0.4, "A == 1": 0.25, "A <= 1": 0.3, "A < 0": 0.2, "A <= 2": 0.1}
            for template, score in cases.items():
                yield program.write(template, name), score * sureness, itself + others[:1]
    for one, other in combinations(parameters, 2):
        if types[one].family is types[other].family:
            names = Code(one.name), Code(other.name)
            if types[one].family in (*COLLECTIONS, Family.UNKNOWN):
                sizes = program.say("size", one) + program.say("size", other)
                for template, score in (("A != B", 0.4), ("A > B", 0.1), ("A < B", 0.1)):
                    yield program.write(template, *sizes), score, []
            if types[one].family in (Family.NUMBER, Family.UNKNOWN):
                for template in ("A > B", "A == B", "A >= B"):
                    yield program.write(template, *names), 0.12, []
