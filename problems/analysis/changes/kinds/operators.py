"""The wrong comparison or operator, a missing or surplus negation, and misplaced brackets."""

from collections.abc import Iterator

from problems.analysis.changes.change import Change, Kind
from problems.analysis.changes.languages.dialect import Family
from problems.analysis.changes.program import Program
from problems.analysis.changes.reading.inference import COMPARISONS, CONNECTIVES, ORDERINGS
from problems.analysis.changes.tree import LITERALS, Node, Role
from problems.analysis.changes.writing.templates import Code, level_needed, operator_level

_SUBSTITUTES: dict[str, dict[str, float]] = {
    "<": {"<=": 1, ">": 0.5, ">=": 0.15, "!=": 0.1, "==": 0.06},
    "<=": {"<": 1, ">=": 0.4, ">": 0.15, "==": 0.15, "!=": 0.03},
    ">": {">=": 1, "<": 0.5, "<=": 0.15, "!=": 0.12, "==": 0.1},
    ">=": {">": 1, "<=": 0.4, "<": 0.15, "==": 0.2, "!=": 0.03},
    "==": {"!=": 0.5, "<=": 0.25, ">=": 0.25, "<": 0.1, ">": 0.1},
    "!=": {"==": 0.5, "<": 0.2, ">": 0.2, "<=": 0.06, ">=": 0.06},
    "in": {"not in": 0.4},
    "not in": {"in": 0.4},
    "is": {"is not": 0.4},
    "is not": {"is": 0.4},
    "and": {"or": 0.7},
    "or": {"and": 0.7},
    "+": {"-": 0.4, "*": 0.08},
    "-": {"+": 0.4},
    "*": {"+": 0.2, "/": 0.04, "**": 0.02},
    "/": {"//": 0.9, "%": 0.2, "*": 0.08},
    "//": {"%": 0.2, "/": 0.15, "*": 0.08},
    "%": {"//": 0.2, "/": 0.15},
    "**": {"*": 0.15},
    "<<": {">>": 0.3},
    ">>": {"<<": 0.3, ">>>": 0.3},
    ">>>": {"<<": 0.2, ">>": 0.1},
    "&": {"|": 0.3, "^": 0.2},
    "|": {"&": 0.3, "^": 0.2},
    "^": {"|": 0.3, "&": 0.3, "**": 0.2, "+": 0.05},
}
_OPPOSITES = {"<": ">=", "<=": ">", "==": "!=", "in": "not in", "is": "is not"}
_OPPOSITES |= {new: old for old, new in _OPPOSITES.items()}
_NEUTRAL = {"===": "==", "!==": "!=", "&&": "and", "||": "or"}
_COMPUTABLE = (Family.NUMBER, Family.UNKNOWN, Family.CHARACTER)


def _substitutes(program: Program, old: str) -> Iterator[tuple[str, float]]:
    known = ",".join(program.dialect.precedence).split(",")
    for new, likelihood in _SUBSTITUTES.get(_NEUTRAL.get(old, old), {}).items():
        # A program that compares loosely goes on doing so.
        if (spelt := new if old in ("==", "!=") else program.dialect.word(new)) in known:
            yield spelt, likelihood


def wrong_operators(program: Program) -> Iterator[Change]:
    for node in program.having(Role.BINARY):
        is_numeric = all(
            program.family(each) in _COMPUTABLE and each.role is not Role.NULL
            for each in node.children
        )
        for token in node.tokens:
            kind = Kind.COMPARISON if token.text in COMPARISONS else Kind.OPERATOR
            for new, likelihood in _substitutes(program, token.text):
                if not is_numeric and (new in ORDERINGS or new in ("-", "*", "/", "**")):
                    is_text = program.family(node.children[0]) is Family.TEXT
                    if program.dialect.is_typed or not is_text or new not in ORDERINGS:
                        continue
                    likelihood *= 1 if token.text in ORDERINGS else 0.1
                code = program.spliced(node, (token, new))
                yield program.replace(node, code, kind, likelihood)


def wrong_assignments(program: Program) -> Iterator[Change]:
    for node in program.having(Role.STEP):
        code = program.spliced(node, (node.tokens[0], "--" if node.operator == "++" else "++"))
        is_counting = node.parent.role is Role.FOR
        yield program.replace(node, code, Kind.OPERATOR, 0.04 if is_counting else 0.3)
        if is_counting:
            code = program.write(f"A {node.operator[0]}= 2", node.children[0])
            yield program.replace(node, code, Kind.CONSTANT, 0.02)
        elif node.parent.role is not Role.EXPRESSION_STATEMENT:
            place, sign = node.children[0], node.operator
            moved = f"{sign}A" if place.start == node.start else f"A{sign}"
            for template in (moved, f"A {sign[0]} 1", "A"):
                yield program.replace(node, program.write(template, place), Kind.OPERATOR, 0.4)
    for node in program.having(Role.ASSIGNMENT):
        for new, likelihood in _assignment_signs(program, node):
            code = program.spliced(node, (node.tokens[-1], new))
            yield program.replace(node, code, Kind.OPERATOR, likelihood)
    for node in program.having(Role.EXPRESSION_STATEMENT):
        if node.action.operator in ("==", "==="):
            code = program.spliced(node.action, (node.action.tokens[0], "="))
            yield program.replace(node.action, code, Kind.OPERATOR, 1)


def _assignment_signs(program: Program, node: Node) -> Iterator[tuple[str, float]]:
    target = node.children[0]
    family, variable = program.family(target), program.variables.of.get(target)
    if node.operator not in ("=", ":=", ":"):
        yield "=", 0.3
        if family is not Family.TEXT:
            yield from ((f"{e}=", odds) for e, odds in _substitutes(program, node.operator[:-1]))
    elif program.is_condition(node):
        yield program.dialect.word("=="), 1
    elif target.role is not Role.PATTERN and not (variable and variable.origin.site is node):
        if family in (*_COMPUTABLE, Family.TEXT):
            yield "+=", 0.45
        if family in _COMPUTABLE:
            yield from (("-=", 0.06), ("*=", 0.08), ("|=", 0.02), ("^=", 0.02))
        if family is Family.TRUTH:
            yield from (("|=", 0.3), ("&=", 0.15))


def negated(program: Program, node: Node) -> Code:
    if node.role is Role.UNARY and node.operator == program.dialect.word("not"):
        inner = node.children[0]
        return program.write("A", inner.children[0] if inner.role is Role.BRACKETS else inner)
    opposite = _OPPOSITES.get(_NEUTRAL.get(node.operator, node.operator))
    if opposite and len(node.tokens) == 1 and not (" " in opposite and program.dialect.has_braces):
        return program.spliced(node, (node.tokens[0], program.dialect.word(opposite)))
    return program.write("not A", node)


def negations(program: Program) -> Iterator[Change]:
    for node in program.values:
        parent = node.parent
        if node.role is Role.UNARY:
            yield program.replace(node, node.children[0], Kind.NEGATION, 0.35)
        elif parent.role in (Role.UNARY, Role.BRACKETS) or node.role in LITERALS:
            continue
        elif program.is_condition(node) or program.family(node) is Family.TRUTH:
            if node.operator not in COMPARISONS or len(node.tokens) > 1:
                likelihood = 0.05 if node.operator in CONNECTIVES else 0.25
                yield program.replace(node, negated(program, node), Kind.NEGATION, likelihood)
        elif program.family(node) in (Family.NUMBER, Family.UNKNOWN):
            # Heaps and sorts are turned round by negating what goes in and what comes out.
            context = (parent.parent if parent.role is Role.ARGUMENTS else node).text
            is_ranked = parent.role in (Role.TUPLE, Role.LAMBDA) or "heap" in context
            if is_ranked or parent.role not in (Role.INDEX, Role.MEMBER, Role.BINARY):
                likelihood = 0.15 if is_ranked else 0.01
                yield program.replace(node, program.write("-A", node), Kind.NEGATION, likelihood)


def misplaced_brackets(program: Program) -> Iterator[Change]:
    dialect = program.dialect
    for node in program.having(Role.BRACKETS):
        inner = node.children[0]
        if inner.role is Role.BINARY and "\n" not in node.text:
            is_needed = operator_level(inner.operator, dialect) < level_needed(node, dialect)
            if is_needed:
                yield program.replace(node, Code(inner.text), Kind.PRECEDENCE, 0.1)
    for node in program.having(Role.BINARY):
        for side in (node.children[0], node.children[-1]):
            if _can_regroup(program, node, side):
                first, last = (
                    (side.children[-1], node.children[-1])
                    if side.is_first
                    else (node.children[0], side.children[0])
                )
                text = program.source[first.start : last.end]
                before = program.source[node.start : first.start]
                text = f"{before}({text}){program.source[last.end : node.end]}"
                code = Code(text, operator_level(side.operator, dialect))
                yield program.replace(node, code, Kind.PRECEDENCE, 0.2)


def _can_regroup(program: Program, node: Node, side: Node) -> bool:
    if side.role is not Role.BINARY or node.operator == side.operator != "-":
        return False
    if (node.operator in CONNECTIVES) != (side.operator in CONNECTIVES):
        return False
    if side.operator in COMPARISONS:
        return not program.dialect.is_typed
    is_sum = side.operator == "+" and node.operator == "-"
    return node.operator not in COMPARISONS and not is_sum
