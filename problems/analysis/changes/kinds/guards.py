"""A missing `if`, before code that is not always safe or not always wanted."""

from collections.abc import Iterator
from itertools import product

from problems.analysis.changes.change import Change, Kind, quote
from problems.analysis.changes.kinds.base_cases import early_results
from problems.analysis.changes.kinds.material import distinct, is_infinite, shared
from problems.analysis.changes.kinds.safeguards import Check, Safeguards
from problems.analysis.changes.kinds.terms import first_value, shifted
from problems.analysis.changes.languages.dialect import Family
from problems.analysis.changes.program import Program, heading_of
from problems.analysis.changes.reading.types import UNKNOWN
from problems.analysis.changes.tree import FUNCTIONS, LOOPS, Node, Role
from problems.analysis.changes.writing.layout import Slot
from problems.analysis.changes.writing.templates import Code, number

_MOST_STARTS = 6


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
        declares = any(e.origin.site is statement.action for e in program.variables.within(head))
        if statement.role is not Role.EXPRESSION_STATEMENT or declares:
            continue
        for check, score in [
            *checks,
            *safeguards.borrowed(statement),
            *_counted_down(program, statement),
        ]:
            text = layout.conditional(check.holds.text, layout.text_of(statement))
            if edit := layout.replace(statement, text):
                words = f"Run {quote(heading_of(statement))} only if {quote(check.holds.text)}."
                yield Change(statement.line, *edit, Kind.ADDED_GUARD, 0.2 * score, words)


def _counted_down(program: Program, statement: Node) -> Iterator[tuple[Check, float]]:
    """What follows a count is often due only once that count has run out."""
    siblings = statement.parent.children
    before = siblings[siblings.index(statement) - 1].action
    if not statement.is_first and before.operator in ("--", "-="):
        holds, fails = (program.write(each, before.children[0]) for each in ("A == 0", "A != 0"))
        yield Check(holds, fails), 1.5


def missing_skips(program: Program) -> Iterator[Change]:
    """A loop over sorted items that should pass over an item like the one before."""
    if "sort" not in program.source:
        return
    for variable in (each for each in program.variables.all if each.is_counter):
        loop = variable.origin.target.enclosing(LOOPS)
        body = loop.child("body") if loop else None
        items = [each.parent for each in variable.reads if each.parent.index is each]
        for item in distinct(items)[:2] if body and body.statements else ():
            earlier = program.spliced(
                item, (item.children[-1], shifted(program, item.children[-1], -1).text)
            )
            test = program.write(
                "A > B and C == D", Code(variable.name), first_value(variable), item, earlier
            )
            text = program.layout.conditional(test.text, f"continue{program.layout.ending}")
            if body and item.children[0].role is Role.NAME:
                yield from program.add(Slot(body.statements[0]), text, Kind.ADDED_GUARD, 0.25)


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
        for value in (
            each for each in node.children if each.role in (Role.NAME, Role.INDEX, Role.CALL)
        ):
            if program.family(value) not in (Family.NUMBER, Family.UNKNOWN):
                continue
            usable = [e for e in starts[:_MOST_STARTS] if program.variables.can_move(e, node)]
            tests = [
                (program.write("A == B", value, e), 2 if is_infinite(program, e) else 0.6)
                for e in usable
            ]
            # Or something is left over, such as a count of cells that were never reached.
            tests += [
                (program.write("A > 0", Code(each.name)), 0.4)
                for each, found in program.in_scope(node)
                if found.family is Family.NUMBER
                and len(each.writes) > 1
                and each.name != value.text
            ]
            tests += _unreached(program, node)
            template = program.templates("choice", UNKNOWN)[0]
            for (test, likelihood), answer in product(shared(0.4, tests), (-1, 0)):
                code = program.write(template, test, number(answer), value)
                yield program.replace(value, code, Kind.ADDED_GUARD, likelihood)


def _unreached(program: Program, place: Node) -> list[tuple[Code, float]]:
    """Fewer have been visited than a parameter says that there are."""
    scope = program.in_scope(place)
    visited = [e for e, found in scope if found.family in (Family.SET, Family.MAP)]
    counts = [e for e, t in scope if e.is_parameter and t.family in (Family.NUMBER, Family.UNKNOWN)]
    return [
        (program.write("A < B", size, Code(count.name)), 0.4)
        for each, count in product(visited, counts)
        for size in program.say("size", each)
    ]
