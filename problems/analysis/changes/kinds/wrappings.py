"""A step that is missing around a value: a call, a link, or a look-up on both sides of a test."""

from collections.abc import Iterator

from problems.analysis.changes.change import Change, Kind
from problems.analysis.changes.kinds.material import is_given, shared
from problems.analysis.changes.languages.dialect import Family
from problems.analysis.changes.program import Program
from problems.analysis.changes.reading.inference import COMPARISONS
from problems.analysis.changes.tree import LITERALS, PLACES, Node, Role
from problems.analysis.changes.writing.templates import Code, Piece

_MOST_FUNCTIONS = 4
_NODES = (Family.OBJECT, Family.UNKNOWN)


def missing_calls(program: Program) -> Iterator[Change]:
    """Of the program's own functions of one argument, as a node's root is found by one."""
    functions = [
        each
        for each in program.having(Role.FUNCTION, Role.LAMBDA)
        if (parameters := each.child("parameters")) and len(parameters.children) == 1
        if each.name and parameters.children[0].role is not Role.SELF
    ][:_MOST_FUNCTIONS]
    for node in (each for each in program.values if each.role in PLACES and not each.is_holder):
        scores = [(e.name, program.fit(node, program.types.declared_result(e))) for e in functions]
        for name, likelihood in shared(0.15, scores):
            for argument in filter(None, (node, node.index)):
                code = Code(f"{name}({argument.text})")
                yield program.replace(node, code, Kind.ADDED_PART, likelihood)
        is_method = node.role is Role.MEMBER and not program.dialect.has_braces
        if is_method and node.children[-1].text in program.dialect.results:
            yield program.replace(node, Code(f"{node.text}()"), Kind.ADDED_PART, 0.8)


def missing_links(program: Program) -> Iterator[Change]:
    """The node after the dummy is to be returned, or a link is to be set and not the pointer."""
    for node in program.nodes if ".next" in program.source else ():
        if node.role not in PLACES or not is_given(node) or program.family(node) not in _NODES:
            continue
        if node in program.variables.targets:
            if node.parent.role is Role.ASSIGNMENT:
                yield program.replace(node, program.write("A.next", node), Kind.EXPRESSION, 0.1)
            continue
        others = (
            (e.name, 1) for e, found in program.in_scope(node) if found.family is Family.OBJECT
        )
        for name, likelihood in shared(0.5 if node.parent.role is Role.RETURN else 0.1, others):
            code = program.write("A.next", Code(name))
            yield program.replace(node, code, Kind.EXPRESSION, likelihood)


def both_sides(program: Program) -> Iterator[Change]:
    """Two positions are compared and not their items, or two rows by the wrong column."""
    for node in program.values:
        sides = node.children if node.role is Role.BINARY else node.arguments
        if len(sides) != 2 or any(each.role in LITERALS for each in sides):
            continue
        options: list[tuple[list[Piece], float]] = []
        columns = {each.index.text if each.index else "" for each in sides}
        if columns in ({"0"}, {"1"}):
            other = "1" if columns == {"0"} else "0"
            options.append(([program.spliced(e, (e.index, other)) for e in sides if e.index], 0.5))
        if node.operator in COMPARISONS:
            options += _looked_up(program, node)
        for pieces, likelihood in options:
            parts = zip(sides, (each.text for each in pieces), strict=True)
            yield program.replace(node, program.spliced(node, *parts), Kind.EXPRESSION, likelihood)


def _looked_up(program: Program, test: Node) -> Iterator[tuple[list[Piece], float]]:
    sides, found = test.children, program.types.of(test.children[0])
    if found.family in (Family.NUMBER, Family.UNKNOWN) and all(e.role is Role.NAME for e in sides):
        lists = ((e, 1) for e, held in program.in_scope(test) if held.family is Family.SEQUENCE)
        for whole, likelihood in shared(0.15, lists):
            if items := [item for each in sides for item in program.say("item", whole, each)]:
                yield list(items), likelihood
    for template in program.templates("comparable", found):
        yield [program.write(template, each) for each in sides], 0.15
