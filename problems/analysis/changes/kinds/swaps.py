"""Two things in each other's place: arguments, indices, operands, branches or variables."""

from collections.abc import Iterator
from itertools import combinations, pairwise

from problems.analysis.changes.change import Change, Kind
from problems.analysis.changes.kinds.material import shared
from problems.analysis.changes.languages.dialect import Family
from problems.analysis.changes.program import Program
from problems.analysis.changes.reading.inference import CONNECTIVES
from problems.analysis.changes.tree import Node, Role

_MOST_SWAPPED = 6
_LISTS = (Role.ARGUMENTS, Role.TUPLE, Role.PATTERN, Role.LIST, Role.SLICE, Role.NEW)
_UNORDERED = ("max", "min")
_WHOLE_WITHIN = (Role.EXPRESSION_STATEMENT, Role.RETURN, Role.DECLARATOR, Role.ASSIGNMENT)
_LONGEST = 200


def swapped_parts(program: Program) -> Iterator[Change]:
    for node in program.nodes:
        for one, other, likelihood in _pairs(program, node):
            if program.dialect.is_typed or node.role is Role.ARGUMENTS:
                fits = (
                    program.fit(a, program.types.of(b)) for a, b in ((one, other), (other, one))
                )
                likelihood *= 1 if node.role in (Role.NEW, Role.BINARY) else max(fits)
            if likelihood and one.text != other.text:
                shown = node.parent if node.role in (Role.ARGUMENTS, Role.SLICE) else node
                is_operand = node.role is Role.BINARY
                texts = [
                    program.write("A", new).at(old, program.dialect) if is_operand else new.text
                    for old, new in ((one, other), (other, one))
                ]
                code = program.spliced(shown, (one, texts[0]), (other, texts[1]))
                yield program.replace(shown, code, Kind.SWAP, likelihood)


def _pairs(program: Program, node: Node) -> Iterator[tuple[Node, Node, float]]:
    children = node.children
    if node.role in _LISTS and not (
        node.role is Role.ARGUMENTS and node.parent.called in _UNORDERED
    ):
        skipped = (Role.NAMED_ARGUMENT, Role.INERT, Role.ARGUMENTS, Role.LAMBDA)
        items = [each for each in children if each.role not in skipped]
        is_data = node.role is Role.LIST and len(items) > 3
        for one, other in combinations(items[: 0 if is_data else _MOST_SWAPPED], 2):
            yield one, other, 0.6 / len(items)
    elif node.role is Role.INDEX and children[0].role is Role.INDEX:
        yield children[0].children[-1], children[-1], 0.25
    elif node.role is Role.MEMBER and children[0].role is Role.MEMBER:
        if program.family(node) is program.family(children[0]):
            yield children[0].children[-1], children[-1], 0.15
    elif node.role is Role.CHOICE:
        one, other = (each for each in children if each.part != "condition")
        yield one, other, 0.3
    elif node.role is Role.BINARY and len(children) == 2:
        is_joined = program.family(node) in (Family.TEXT, Family.SEQUENCE, Family.UNKNOWN)
        if node.operator in ("-", "/", "//", "%", "**", "<<") or (
            node.operator == "+" and is_joined
        ):
            yield children[0], children[1], 0.05 if children[1].role is Role.NUMBER else 0.3
        elif node.operator in CONNECTIVES:
            # The check that makes the other safe may come too late.
            first = children[0]
            yield (
                first.children[-1] if first.operator == node.operator else first,
                children[1],
                0.12,
            )
    elif node.role is Role.ASSIGNMENT and node.operator == "=" and len(children) == 2:
        if {each.role for each in children} <= {Role.NAME, Role.INDEX, Role.MEMBER}:
            yield children[0], children[1], 0.06
    elif (receiver := node.receiver) and receiver in program.variables.of:
        alike = (e for e in node.arguments if program.types.of(e) == program.types.of(receiver))
        yield from ((receiver, each, 0.1) for each in alike)


def swapped_variables(program: Program) -> Iterator[Change]:
    """Two variables that change places throughout an expression, as rows and columns do."""
    for node in program.nodes:
        is_whole = node.part == "condition" or node.parent.role in _WHOLE_WITHIN
        if not is_whole or node.role is Role.FUNCTION or node.end - node.start > _LONGEST:
            continue
        uses = [each for each in node.walk() if each in program.variables.of]
        variables = program.variables.within(node)[:_MOST_SWAPPED]
        for one, other in combinations(variables, 2):
            types = program.types.of_variable(one), program.types.of_variable(other)
            if types[0] == types[1] and not any(node.holds(e.origin.target) for e in (one, other)):
                names = {one: other.name, other: one.name}
                parts = [(e, names[v]) for e in uses if (v := program.variables.of[e]) in names]
                is_twin = one.origin.site.line == other.origin.site.line
                is_twin |= one.is_counter and other.is_counter
                likelihood = 0.12 if is_twin else 0.03
                yield program.replace(node, program.spliced(node, *parts), Kind.SWAP, likelihood)


def wrong_pairs(program: Program) -> Iterator[Change]:
    """A cell for its neighbour: both of `r, c` where `nr, nc` were meant."""
    variables = program.variables
    for node in program.nodes:
        is_cell = node.role is Role.INDEX and node.children[0].role is Role.INDEX
        places = [node.children[0].children[-1], node.children[-1]] if is_cell else []
        places = node.children if node.role in _LISTS else places
        for one, other in pairwise(places[:_MOST_SWAPPED]):
            if one not in variables.of or other not in variables.of or node.role is Role.PATTERN:
                continue
            alike = [e for e, found in program.in_scope(node) if program.fit(one, found) > 0.1]
            alike.sort(key=lambda each: each.origin.target.start)
            pairs = [
                ((one, first.name), (other, second.name))
                for first, second in pairwise(alike)
                if second.origin.site.line - first.origin.site.line <= 1
                if not {first.name, second.name} & {one.text, other.text}
            ]
            shown = node.parent if node.role is Role.ARGUMENTS else node
            scores = ((each, 1 / (1 + abs(len(each[0][1]) - len(each[1][1])))) for each in pairs)
            for pair, likelihood in shared(0.15, scores):
                yield program.replace(
                    shown, program.spliced(shown, *pair), Kind.VARIABLE, likelihood
                )
