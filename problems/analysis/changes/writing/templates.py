"""Fills in and matches templates, with brackets only where they are needed."""

import re
from dataclasses import dataclass
from functools import cache

from problems.analysis.changes.languages.dialect import Dialect
from problems.analysis.changes.reading.inference import COMPARISONS, CONNECTIVES
from problems.analysis.changes.reading.parsing import parse
from problems.analysis.changes.tree import VALUES, Node, Role

_HOLES = ("A", "B", "C", "D")
# How tightly an expression holds together. The operators of a dialect lie between these.
_BARE, _LOOSE, _FIRST_OPERATOR, _UNARY, _WHOLE = 0, 1, 2, 50, 51


@dataclass(frozen=True, slots=True)
class Code:
    text: str
    level: int = _WHOLE

    def at(self, place: Node, dialect: Dialect) -> str:
        """As it must be written in place of that node."""
        return f"({self.text})" if self.level < level_needed(place, dialect) else self.text


Piece = Node | Code


def number(value: int | str) -> Code:
    return Code(str(value), _UNARY if str(value).startswith("-") else _WHOLE)


def code_of(piece: Piece, dialect: Dialect) -> Code:
    if isinstance(piece, Code):
        return piece
    match piece.role:
        case Role.BINARY:
            return Code(piece.text, operator_level(piece.operator, dialect))
        case Role.UNARY if piece.operator == "not":
            return Code(piece.text, operator_level("not", dialect))
        case Role.UNARY | Role.CAST:
            return Code(piece.text, _UNARY)
        case Role.CHOICE | Role.LAMBDA | Role.ASSIGNMENT:
            return Code(piece.text, _LOOSE)
        case Role.TUPLE if not piece.tokens or piece.tokens[0].text != "(":
            return Code(piece.text, _BARE)
    return Code(piece.text)


@cache
def operator_level(operator: str, dialect: Dialect) -> int:
    rows = enumerate(dialect.precedence, _FIRST_OPERATOR)
    return next((level for level, row in rows if operator in row.split(",")), _FIRST_OPERATOR)


def level_needed(place: Node, dialect: Dialect) -> int:
    parent = place.parent
    match parent.role:
        case Role.BINARY if parent.operator == "??":
            return _UNARY
        case Role.BINARY:
            may_be_level = place.is_first and parent.operator not in (*COMPARISONS, "**")
            is_strict = not (may_be_level or parent.operator in CONNECTIVES)
            return operator_level(parent.operator, dialect) + is_strict
        case Role.UNARY | Role.CAST:
            return code_of(parent, dialect).level
        case Role.MEMBER | Role.INDEX | Role.CALL | Role.STEP if place.is_first:
            return _WHOLE
        case Role.CHOICE if place.part != "alternative":
            return _FIRST_OPERATOR
        case Role.FOR_CLAUSE | Role.FILTER:
            return _FIRST_OPERATOR
        case Role.ASSIGNMENT | Role.RETURN | Role.BRACKETS | Role.EXPRESSION_STATEMENT:
            return _BARE
    return _LOOSE


@cache
def _parse_template(template: str, dialect: Dialect) -> tuple[Node, list[Node]]:
    """The expression, and its holes."""
    root = parse(f"x = {template};", dialect)
    if root is None:
        raise ValueError(f"The template {template!r} does not parse.")
    tree = root.children[0].action.children[-1]
    return tree, [each for each in tree.walk() if each.text in _HOLES and not each.children]


@cache
def translate(template: str, dialect: Dialect) -> str:
    """From the kinds' own words, which are Python's, but for true, false and null."""
    text = re.sub(r"(?<![.\w])[a-z]+\b|(?<![=!])[=!]=(?!=)", lambda e: dialect.word(e[0]), template)
    return text.replace("! ", "!")


def fill(template: str, pieces: tuple[Piece, ...], dialect: Dialect) -> Code:
    tree, holes = _parse_template(template, dialect)
    parts, position = [], tree.start
    for hole in holes:
        code = code_of(pieces[_HOLES.index(hole.text)], dialect)
        if hole is tree:
            return code
        parts += [tree.source[position : hole.start], code.at(hole, dialect)]
        position = hole.end
    return Code("".join([*parts, tree.source[position : tree.end]]), code_of(tree, dialect).level)


def role_of(template: str, dialect: Dialect) -> Role:
    return _parse_template(template, dialect)[0].role


def match(template: str, node: Node, dialect: Dialect) -> tuple[Piece, ...] | None:
    """What A, B, C and D stand for, if the node has the template's shape."""
    tree, holes = _parse_template(template, dialect)
    if tree.role is not node.role:
        return None
    found: dict[str, Node] = {}
    waiting = [(tree, node)]
    while waiting:
        wanted, given = waiting.pop()
        if wanted in holes:
            is_whole = given.role in (*VALUES, Role.LAMBDA, Role.STEP)
            if not is_whole or found.setdefault(wanted.text, given).text != given.text:
                return None
        elif _outline(wanted) != _outline(given):
            return None
        elif wanted.role is not Role.TEXT:
            waiting += zip(wanted.children, given.children, strict=True)
    return tuple(found.get(hole, Code("")) for hole in _HOLES)


def _outline(node: Node) -> object:
    if node.role is Role.TEXT:
        return node.text[1:-1]
    if not node.children:
        return node.syntax, "".join(node.text.split())
    order = [(each.start, each.text) for each in node.tokens]
    order += [(each.start, "") for each in node.children]
    return node.role, [text for _, text in sorted(order)]
