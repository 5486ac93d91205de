"""The wrong constant or starting value."""

from collections.abc import Iterator

from problems.analysis.changes.change import Change, Kind
from problems.analysis.changes.kinds.material import (
    distinct,
    infinities,
    is_given,
    is_infinite,
    may_be_number,
    shared,
)
from problems.analysis.changes.languages.dialect import Family
from problems.analysis.changes.program import Program
from problems.analysis.changes.reading.inference import COMPARISONS
from problems.analysis.changes.reading.types import COLLECTIONS
from problems.analysis.changes.tree import LITERALS, PLACES, Node, Role
from problems.analysis.changes.writing.templates import Code, Piece, number

_LONGEST_NUMBER = 19
_MOST_BORROWED = 8
# Sizes that are often mistaken for each other.
_RIVALS = {26: (128,), 128: (256,), 31: (32,), 10**9: (10**9 + 7,), 9: (10,), 2: (10,), 10: (2,)}
_HOLDERS = (Role.LIST, Role.TUPLE, Role.ARGUMENTS, Role.CHOICE, Role.COMPREHENSION, Role.LAMBDA)


def whole_number(node: Node) -> int | None:
    """Its value, if it is a whole number in decimal digits, perhaps with a minus."""
    digits = node.text.removeprefix("-")
    is_plain = digits.isascii() and digits.isdigit() and len(digits) <= _LONGEST_NUMBER
    return int(node.text) if is_plain else None


def _is_stored(node: Node) -> bool:
    is_bound = node.parent.parent.called == "range"
    return is_given(node) or (node.parent.role in _HOLDERS and not is_bound)


def wrong_numbers(program: Program) -> Iterator[Change]:
    numbers = [each for each in program.values if whole_number(each) is not None]
    own = [each for each in distinct(numbers) if abs(whole_number(each) or 0) > 2][:_MOST_BORROWED]
    for node in program.values:
        value, parent = whole_number(node), node.parent
        if parent.role is Role.UNARY and parent.operator == "-":
            continue
        options: list[tuple[Piece, float]] = []
        if value is not None:
            options += _other_numbers(node, value)
            options += shared(0.05, ((each, 1) for each in own))
        elif node.role is Role.NUMBER or is_infinite(program, node):
            options += [(number(0), 0.4), (number(1), 0.1), (number(-1), 0.15)]
        elif is_given(node) and node.role is not Role.BINARY and may_be_number(program, node):
            likelihood = 0.1 if node.role in PLACES else 0.03
            options += [(number(each), likelihood / (1 + abs(each))) for each in (0, 1, -1)]
        elif node.role is Role.NAME and parent.operator in COMPARISONS and not node.is_first:
            options += [(number(each), 0.04) for each in (0, -1) if may_be_number(program, node)]
        else:
            continue
        yield from (program.replace(node, new, Kind.CONSTANT, odds) for new, odds in options)


def wrong_starting_values(program: Program) -> Iterator[Change]:
    for node in program.values:
        is_negated = node.parent.role is Role.UNARY and node.parent.operator == "-"
        is_constant = node.role is Role.NUMBER or whole_number(node) is not None
        if not is_negated and (is_constant or is_infinite(program, node)):
            for new, likelihood in _starting_values(program, node):
                yield program.replace(node, new, Kind.CONSTANT, likelihood)


def _other_numbers(node: Node, value: int) -> Iterator[tuple[Piece, float]]:
    parent = node.parent
    is_offset = parent.operator in ("+", "-", "+=", "-=") and not node.is_first
    is_factor = parent.operator in ("*", "/", "//", "%")
    options = {0: 0.2, 1: 0.1, -1: 0.1 if _is_stored(node) else 0.03, -value: 0.15}
    options |= dict.fromkeys(_RIVALS.get(value, ()), 0.05)
    options |= {each: 0.6 if each in (0, 1) else 0.3 for each in (value + 1, value - 1)}
    if value == 0:
        options[2] = 0.04
    if parent.role is Role.INDEX and value in (0, 1):
        options[-1] = 0.2
    for new, likelihood in options.items():
        is_unnatural = (is_offset and new <= 0) or (is_factor and new in (0, 1))
        is_unreachable = new < 0 and parent.role is Role.INDEX and "access" in parent.syntax
        if not (is_unnatural or is_unreachable):
            yield number(new), likelihood * (0.5 if is_offset or is_factor else 1)


def _starting_values(program: Program, node: Node) -> Iterator[tuple[Piece, float]]:
    """What people write a constant for: an extreme, a first item, a size or a variable."""
    is_stored = _is_stored(node)
    is_limit = node.parent.operator in COMPARISONS
    if is_stored or is_limit:
        wanted = program.types.of(node.parent.children[0] if is_given(node) else node)
        likelihood = 0.5 if is_infinite(program, node) else 0.25 if is_stored else 0.01
        if node.parent.role is Role.RETURN:
            likelihood /= 5
        yield from ((program.write(each), likelihood) for each in infinities(program, wanted.name))
    scope = program.in_scope(node)
    options: list[tuple[Piece, float]] = []
    for variable, found in scope:
        if found.family in COLLECTIONS or found.family is Family.UNKNOWN:
            score = (1 if variable.is_parameter else 0.3) * (0.3 if not found.name else 1)
            for size in program.say("size", variable):
                options += [(size, score / 2), (program.write("A - 1", size), score / 4)]
                options += [(program.write("A + 1", size), score / 8)] * is_stored
            if is_stored and found.family is not Family.MAP:
                score *= program.fit(node, found.item) * 3
                options += [(each, score) for each in program.say("item", variable, number(0))]
        if score := program.fit(node, found):
            name = Code(variable.name)
            options += [(name, score), (program.write("A + 1", name), score / 4)]
            options.append((program.write("A - 1", name), score / 8))
    is_start = node.parent.parent.called == "range" or node.parent.parent.parent.role is Role.FOR
    yield from shared(0.6 if is_stored or is_start else 0.15, options)


def wrong_literals(program: Program) -> Iterator[Change]:
    """Truth values, texts and nulls."""
    texts = [
        each
        for each in program.values
        if each.role is Role.TEXT
        and all(child.role is Role.INERT for child in each.children)
        and not is_infinite(program, each.parent.parent)
    ]
    own = distinct(texts)[: 2 * _MOST_BORROWED]
    for node in texts:
        mark = node.text[-1]
        options: list[tuple[Piece, float]] = [
            (each, 1) for each in own if each.syntax == node.syntax and each.text != node.text
        ]
        others = ("0", "1", "a", "A") if "character" in node.syntax else ("", " ", "0", "1")
        options += [(Code(f"{mark}{each}{mark}"), 0.3) for each in others]
        if len(inner := node.text[1:-1]) == 1:
            options.append((Code(node.text.swapcase()), 0.5))
        if inner.isascii() and inner.isdigit() and len(inner) == 1:
            options.append((Code(inner), 1))
        for new, likelihood in shared(0.3, options):
            yield program.replace(node, new, Kind.CONSTANT, likelihood)
    for node in program.values:
        if node.role is Role.TRUTH:
            is_true = node.text == program.dialect.word("true")
            new = program.write("false" if is_true else "true")
            yield program.replace(node, new, Kind.CONSTANT, 0.5)
        elif (
            node.role is Role.NUMBER and len(node.text) == 1 and node.parent.role is not Role.INDEX
        ):
            siblings = (program.family(each) for each in node.parent.children if each is not node)
            if {Family.TEXT, Family.CHARACTER, Family.UNKNOWN} & set(siblings):
                is_tested = node.parent.operator in ("==", "!=", "===", "!==", "=")
                if is_tested:
                    yield program.replace(node, program.write(f"'{node.text}'"), Kind.CONSTANT, 0.1)
        elif node.role not in LITERALS and is_given(node) and program.family(node) is Family.OBJECT:
            yield program.replace(node, program.write("null"), Kind.CONSTANT, 0.04)
