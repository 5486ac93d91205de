"""The numbers that a computation could have left out."""

from collections.abc import Iterator
from itertools import product

from problems.analysis.changes.kinds.constants import whole_number
from problems.analysis.changes.kinds.material import distinct, may_be_number, nearest
from problems.analysis.changes.languages.dialect import Family
from problems.analysis.changes.program import Program
from problems.analysis.changes.reading.variables import Variable
from problems.analysis.changes.tree import PLACES, Node, Role
from problems.analysis.changes.writing.templates import Code, Piece, number

_MOST_BORROWED = 8
_MOST_COUNTERS = 2
_BORROWED = (Role.INDEX, Role.MEMBER, Role.CALL)
_NUMBERS = (Family.NUMBER, Family.UNKNOWN)


class Terms:
    def __init__(self, program: Program) -> None:
        self._program = program
        compounds = (e for e in program.values if e.role in _BORROWED or e.operator == "*")
        self._pool = distinct(each for each in compounds if may_be_number(program, each))

    def near(self, node: Node) -> list[tuple[Piece, float]]:
        """Those that it does not use yet. One that nothing uses scores highest."""
        program = self._program
        scope = program.in_scope(node)
        terms: list[tuple[Piece, float]] = [
            (Code(variable.name), program.fit(node, found) * (1 if variable.reads else 6))
            for variable, found in scope
            if found.family in _NUMBERS
        ]
        borrowed = nearest(program, self._pool, node, _MOST_BORROWED)
        terms += [(each, program.fit(node, program.types.of(each))) for each in borrowed]
        if node.parent.role in (Role.ASSIGNMENT, Role.ARGUMENTS):
            counters = [e for e, t in scope if e.is_counter and t.family is Family.NUMBER]
            for (whole, found), counter in product(scope, counters[:_MOST_COUNTERS]):
                if whole.is_parameter and found.family is Family.SEQUENCE:
                    items = program.say("item", whole, Code(counter.name))
                    terms += [(each, 2 * program.fit(node, found.item)) for each in items]
        owner = node.enclosing(frozenset({Role.ASSIGNMENT}))
        if owner and not owner.children[0].holds(node):
            terms += [(each, 3) for each in earlier_cells(program, owner.children[0])]
        used = {each.text for each in node.walk() if each.role in PLACES}
        best: dict[str, tuple[Piece, float]] = {}
        for term in sorted(terms, key=lambda each: -each[1]):
            best.setdefault(term[0].text, term)
        return [term for text, term in best.items() if text not in used]


def shifted(program: Program, node: Node, by: int) -> Piece:
    """One more or one less, written as simply as it can be."""
    if (value := whole_number(node)) is not None:
        return number(value + by)
    is_offset = node.role is Role.BINARY and node.children[-1].text == "1"
    if is_offset and node.operator == ("+" if by < 0 else "-"):
        return node.children[0]
    return program.write("A + 1" if by > 0 else "A - 1", node)


def earlier_cells(program: Program, cell: Node) -> Iterator[Code]:
    """The cells of a table from which this one is commonly worked out."""
    if cell.role is not Role.INDEX or cell.children[-1].role is Role.SLICE:
        return
    levels = [each for each in (cell, cell.children[0]) if each.role is Role.INDEX]
    if program.family(levels[-1].children[0]) is Family.SEQUENCE:
        moves = [(e.children[-1], shifted(program, e.children[-1], -1).text) for e in levels]
        yield from (program.spliced(cell, each) for each in moves)
        yield program.spliced(cell, *moves)


def first_value(counter: Variable) -> Piece:
    """Where a loop starts counting."""
    value = counter.origin.value
    if value and not counter.origin.is_iteration:
        return value
    is_ranged = value and value.called == "range" and len(value.arguments) > 1
    return value.arguments[0] if value and is_ranged else number(0)
