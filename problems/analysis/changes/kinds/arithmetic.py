"""What a computation lacks or has too much of: a 1, a term, a `max` or an `abs`."""

from collections.abc import Iterator

from problems.analysis.changes.change import Change, Kind
from problems.analysis.changes.kinds.constants import whole_number
from problems.analysis.changes.kinds.material import (
    distinct,
    is_given,
    is_infinite,
    may_be_number,
    nearest,
    shared,
)
from problems.analysis.changes.languages.dialect import Family
from problems.analysis.changes.program import Program
from problems.analysis.changes.reading.inference import COMPARISONS, CONNECTIVES
from problems.analysis.changes.reading.variables import paired
from problems.analysis.changes.tree import FUNCTIONS, LITERALS, LOOPS, Node, Role
from problems.analysis.changes.writing.layout import Edit
from problems.analysis.changes.writing.templates import Code, Piece

_MOST_TERMS = 6
_EXTREMES = ("max", "min")


def _sums(program: Program) -> Iterator[tuple[Node, float]]:
    """Each number that is not just a term of a larger sum, with how surely it is a number."""
    for node in program.values:
        is_term = node.parent.operator in ("+", "-") and node.parent.role is not Role.ASSIGNMENT
        is_plain = whole_number(node) is not None or node.role is Role.BRACKETS
        is_left_out = is_term or is_plain or node.role in LITERALS or is_infinite(program, node)
        if not is_left_out and (sureness := may_be_number(program, node)):
            yield node, sureness


def off_by_one(program: Program) -> Iterator[Change]:
    for node, sureness in _sums(program):
        parent = node.parent
        is_bound = parent.role in (Role.SLICE, Role.SIZE) or parent.parent.called == "range"
        likelihood = 0.25
        if is_bound or node.operator in ("+", "-") or "len" in node.text or "size" in node.text:
            likelihood = 0.6
        elif parent.operator in COMPARISONS and node.is_first:
            likelihood = 0.06
        elif parent.role is Role.INDEX or is_given(node):
            likelihood = 0.35
        last = node.children[-1] if node.operator in ("+", "-") else node
        if whole_number(last) is not None:
            if last.text == "1" and node.role is Role.BINARY:
                yield program.replace(_bracketed(node), node.children[0], Kind.OFF_BY_ONE, 0.8)
            continue
        for sign in "+-":
            code = program.write(f"A {sign} 1", node)
            yield program.replace(node, code, Kind.OFF_BY_ONE, likelihood * sureness)


def _bracketed(node: Node) -> Node:
    """With its brackets, which what replaces it may not need."""
    is_bracketed = node.parent.role is Role.BRACKETS and "\n" not in node.parent.text
    return node.parent if is_bracketed else node


def surplus_parts(program: Program) -> Iterator[Change]:
    for node in program.values:
        kept: list[tuple[Node, float]] = []
        if node.role is Role.BINARY and node.operator not in COMPARISONS:
            likelihood = 0.25 if node.operator in CONNECTIVES else 0.15
            kept = [(each, likelihood) for each in node.children if each.role not in LITERALS]
            kept += [(each, 0.03) for each in node.children if each.role in LITERALS]
        elif node.role is Role.CHOICE:
            kept = [(each, 0.08) for each in node.children if each.part != "condition"]
        elif node.role is Role.CAST:
            kept = [(node.children[-1], 0.05)]
        elif node.role is Role.CALL:
            is_usual = node.called in (*_EXTREMES, "abs", "sorted", "set", "floor")
            inner = [*node.arguments, *filter(None, [node.receiver])]
            kept = [
                (each, (0.15 if is_usual else 0.02) * program.fit(node, program.types.of(each)))
                for each in inner
                if each.role is not Role.NAME or each in program.variables.of
                if each.role not in (Role.NAMED_ARGUMENT, Role.SELF, Role.LAMBDA, Role.OTHER)
            ]
        for part, likelihood in kept:
            if likelihood:
                yield program.replace(_bracketed(node), part, Kind.REMOVED_PART, likelihood)
    for node in program.having(Role.NAMED_ARGUMENT, Role.FILTER):
        siblings = node.parent.children
        start = node.start if node.is_first else siblings[siblings.index(node) - 1].end
        if len(siblings) == 1 or not node.is_first:
            shown = node.parent.parent if node.role is Role.NAMED_ARGUMENT else node.parent
            yield program.reword(Edit(start, node.end, ""), shown, Kind.REMOVED_PART, 0.15)


def _terms_near(program: Program, pool: list[Node], node: Node) -> list[tuple[Piece, float]]:
    """Numbers that could be used there, the more so if nothing else uses them."""
    used = {each.text for each in node.walk()}
    terms: list[tuple[Piece, float]] = [
        (Code(variable.name), program.fit(node, found) * (1 if variable.reads else 6))
        for variable, found in program.in_scope(node)
        if found.family in (Family.NUMBER, Family.UNKNOWN) and variable.name not in used
    ]
    near = nearest(program, pool, node, _MOST_TERMS)
    return terms + [(e, program.fit(node, program.types.of(e))) for e in near if e.text not in used]


def missing_parts(program: Program) -> Iterator[Change]:
    numbers = [each for each in program.values if may_be_number(program, each)]
    pool = distinct(each for each in numbers if each.role in (Role.INDEX, Role.MEMBER, Role.CALL))
    moduli = distinct(e.children[-1] for e in program.nodes if e.operator in ("%", "%="))
    for node, sureness in _sums(program):
        options: list[tuple[Code, float]] = []
        is_result = is_given(node) or node.parent.role is Role.ARGUMENTS
        terms = _terms_near(program, pool, node)
        weight = 0.3 if is_given(node) else 0.1 if is_result else 0.06
        for term, likelihood in shared(weight, terms):
            options.append((program.write("A + B", node, term), likelihood))
            options.append((program.write("A - B", node, term), likelihood / 2))
            if is_result:
                options.append((program.write("A * B", node, term), likelihood / 4))
                options += [
                    (program.write(f"{e}(A, B)", node, term), likelihood / 3) for e in _EXTREMES
                ]
            if is_result or node.parent.role is Role.INDEX:
                is_modulus = isinstance(term, Code) and "mod" in term.text.lower()
                is_size = "len" in term.text or "size" in term.text or term.text == "n"
                if is_modulus or is_size:
                    options.append((program.write("A % B", node, term), 0.1))
        if is_result or node.parent.role is Role.INDEX:
            options += [
                (program.write("A % B", node, e), 0.08) for e in nearest(program, moduli, node, 2)
            ]
        is_difference = node.operator == "-" and whole_number(node.children[-1]) is None
        options.append((program.write("abs(A)", node), 0.3 if is_difference else 0.01))
        is_computed = is_given(node) and node.role in (Role.CALL, Role.BINARY)
        options.append((program.write("max(A, 0)", node), 0.15 if is_computed else 0.02))
        options += [
            (program.write(each, node), 0.02)
            for each in ("2 * A", *program.templates("half", program.types.number))
        ]
        for code, likelihood in options:
            yield program.replace(node, code, Kind.ADDED_PART, likelihood * sureness)
    for node in program.values:
        if program.family(node) is Family.CHARACTER and node.role not in LITERALS:
            is_counted = node.parent.role is Role.INDEX or node.parent.operator in ("+", "*", "+=")
            for code in program.say("digit", node) if is_counted or is_given(node) else ():
                yield program.replace(node, code, Kind.ADDED_PART, 0.3 if is_counted else 0.05)


def missing_extremes(program: Program) -> Iterator[Change]:
    """A value is overwritten where the better of the old and the new should be kept."""
    for node in program.having(Role.ASSIGNMENT):
        for target, value in paired(node.children[0], node.child("right")):
            variable = program.variables.of.get(target)
            if node.operator != "=" or (variable and variable.origin.site is node):
                continue
            is_repeated = node.enclosing(LOOPS) or (
                variable and variable.scope is not node.enclosing(FUNCTIONS)
            )
            likelihood = may_be_number(program, value) * (0.5 if is_repeated else 0.1)
            for name in _EXTREMES if likelihood else ():
                code = program.write(f"{name}(A, B)", target, value)
                yield program.replace(value, code, Kind.ADDED_PART, likelihood)
            if program.family(value) is Family.TRUTH and value.role is not Role.TRUTH:
                for template in ("A or B", "A and B"):
                    code = program.write(template, target, value)
                    yield program.replace(value, code, Kind.ADDED_PART, 0.2)
