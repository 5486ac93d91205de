"""The program's own expressions, as ingredients of changes, and the sharing out of a likelihood."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from problems.analysis.changes.languages.dialect import Family
from problems.analysis.changes.program import Program
from problems.analysis.changes.tree import FUNCTIONS, Node, Role

_Option = TypeVar("_Option")
_LONGEST = 70
_MOST_LOOKED_AT = 80


def shared(total: float, options: Iterable[tuple[_Option, float]]) -> list[tuple[_Option, float]]:
    """The more rivals an option has, the less likely it is. Those that score 0 are dropped."""
    scored = [each for each in options if each[1] > 0]
    whole = max(1.0, sum(score for _, score in scored))
    return [(option, total * score / whole) for option, score in scored]


def distinct(nodes: Iterable[Node]) -> list[Node]:
    """One for each text in each function, if it is short enough to be used again."""
    short = (each for each in nodes if each.end - each.start <= _LONGEST)
    return list({(each.text, each.enclosing(FUNCTIONS)): each for each in short}.values())


def nearest(program: Program, pool: list[Node], place: Node, most: int) -> Iterator[Node]:
    """Those of the pool that could be written at that place."""
    place.allowance.spend(len(pool))
    for node in sorted(pool, key=lambda each: abs(each.start - place.start))[:_MOST_LOOKED_AT]:
        if most and node.text != place.text and program.variables.can_move(node, place):
            most -= 1
            yield node


def may_be_number(program: Program, node: Node) -> float:
    """From 0 to 1."""
    if node.is_holder or node.role is Role.NULL or node.is_iterated or program.is_condition(node):
        return 0
    family = program.family(node)
    if family is Family.UNKNOWN:
        return 0.1 if program.dialect.is_typed else 0.5
    return float(family is Family.NUMBER)


def is_given(node: Node) -> bool:
    """Whether it is the whole value of an assignment or a return."""
    return node.parent.role in (Role.ASSIGNMENT, Role.DECLARATOR, Role.RETURN)


def infinities(program: Program, type_name: str) -> tuple[str, str]:
    table = program.dialect.infinities
    return table.get(type_name, table["any"])


def is_infinite(program: Program, node: Node) -> bool:
    text = node.text.replace('"', "'").replace("-", "")
    return text.rpartition(".")[2] in program.dialect.infinite_names.split()
