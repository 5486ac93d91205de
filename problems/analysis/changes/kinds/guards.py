"""A missing `if`: for an input that is empty or tiny, or before code that is not always safe."""

from collections.abc import Iterator
from itertools import combinations

from problems.analysis.changes.change import Change, Kind, quote
from problems.analysis.changes.kinds.constants import whole_number
from problems.analysis.changes.kinds.material import distinct, is_infinite, shared
from problems.analysis.changes.kinds.safeguards import Safeguards
from problems.analysis.changes.languages.dialect import Family
from problems.analysis.changes.program import Program, heading_of
from problems.analysis.changes.reading.types import COLLECTIONS, UNKNOWN, Type
from problems.analysis.changes.reading.variables import Variable
from problems.analysis.changes.tree import FUNCTIONS, JUMPS, LITERALS, LOOPS, Node, Role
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


def missing_guards(program: Program) -> Iterator[Change]:
    safeguards, layout = Safeguards(program), program.layout
    results = {
        each: early_results(program, each) for each in program.nodes if each.role in FUNCTIONS
    }
    for statement in program.statements:
        head = statement.child("condition") or statement.child("right") or statement
        checks = safeguards.of(head, statement)
        loop, function = statement.enclosing(LOOPS), statement.enclosing(FUNCTIONS)
        exits = [(text, 0.12 * share) for text, share in results[function][:3]] if function else []
        if loop:
            exits = [(text, share / 2) for text, share in exits]
            exits += [(f"continue{layout.ending}", 0.12), (f"break{layout.ending}", 0.04)]
        for check, score in checks:
            for text, likelihood in exits if score >= 0.1 else ():
                guard = layout.conditional(check.fails.text, text)
                yield from program.add(Slot(statement), guard, Kind.ADDED_GUARD, likelihood * score)
        is_needed = statement.role is Role.DECLARATION or statement.role in JUMPS
        declares = any(e.origin.site is statement.action for e in program.variables.within(head))
        if statement.role is not Role.EXPRESSION_STATEMENT or is_needed or declares:
            continue
        for check, score in [*checks, *safeguards.borrowed(statement)]:
            text = layout.conditional(check.holds.text, layout.text_of(statement))
            if edit := layout.replace(statement, text):
                words = f"Run {quote(heading_of(statement))} only if {quote(check.holds.text)}."
                yield Change(statement.line, *edit, Kind.ADDED_GUARD, 0.2 * score, words)


def returned_sentinels(program: Program) -> Iterator[Change]:
    """The starting value of a search is returned, where it should mean that there is no answer."""
    starts = distinct(each for each in program.values if is_infinite(program, each))
    starts += distinct(
        value
        for variable in program.variables.all
        for value in variable.values[:1]
        for value in value.walk()
        if value.operator == "+" and value.children[-1].text == "1"
    )
    for node in program.having(Role.RETURN):
        for value in (each for each in node.children if each.role in (Role.NAME, Role.INDEX)):
            if program.family(value) not in (Family.NUMBER, Family.UNKNOWN):
                continue
            usable = [e for e in starts[:_MOST_RESULTS] if program.variables.can_move(e, node)]
            for start, share in shared(
                0.8, ((e, 1 if is_infinite(program, e) else 0.4) for e in usable)
            ):
                test = program.write("A == B", value, start)
                for answer in (-1, 0):
                    template = program.templates("choice", UNKNOWN)[0]
                    code = program.write(template, test, number(answer), value)
                    yield program.replace(value, code, Kind.ADDED_GUARD, share / 2)
