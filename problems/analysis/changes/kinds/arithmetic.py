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
from problems.analysis.changes.kinds.terms import Terms, shifted
from problems.analysis.changes.languages.dialect import Family
from problems.analysis.changes.program import Program
from problems.analysis.changes.reading.inference import COMPARISONS, CONNECTIVES
from problems.analysis.changes.reading.variables import paired
from problems.analysis.changes.tree import FUNCTIONS, LITERALS, LOOPS, Node, Role
from problems.analysis.changes.writing.layout import Edit
from problems.analysis.changes.writing.templates import Code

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


def missing_parts(program: Program) -> Iterator[Change]:
    terms = Terms(program)
    moduli = distinct(e.children[-1] for e in program.nodes if e.operator in ("%", "%=", "//", "/"))
    for node, sureness in _sums(program):
        options = [*_with_a_term(program, node, terms), *_adjusted(program, node)]
        if is_given(node) or node.parent.role in (Role.ARGUMENTS, Role.INDEX):
            options += [
                (program.write("A % B", node, e), 0.08) for e in nearest(program, moduli, node, 2)
            ]
        for code, likelihood in options:
            yield program.replace(node, code, Kind.ADDED_PART, likelihood * sureness)
    for node in program.values:
        if program.family(node) is Family.CHARACTER and node.role not in LITERALS:
            is_counted = node.parent.role is Role.INDEX or node.parent.operator in ("+", "*", "+=")
            for code in program.say("digit", node) if is_counted else ():
                yield program.replace(node, code, Kind.ADDED_PART, 0.3)


def _with_a_term(program: Program, node: Node, terms: Terms) -> Iterator[tuple[Code, float]]:
    is_result = is_given(node) or node.parent.role is Role.ARGUMENTS
    total = 0.35 if is_given(node) else 0.12 if is_result else 0.06
    templates = {"A + B": 1.0, "A - B": 0.5}
    if is_result:
        templates |= {"A * B": 0.25, "max(A, B)": 0.4, "min(A, B)": 0.3}
    for term, likelihood in shared(total, terms.near(node)):
        for template, share in templates.items():
            yield program.write(template, node, term), likelihood * share
        is_modulus = any(e in term.text.lower() for e in ("mod", "len", "size", "capacity"))
        if (is_modulus or term.text == "n") and (is_result or node.parent.role is Role.INDEX):
            yield program.write("A % B", node, term), 0.1 if node.role is Role.BINARY else 0.02


def _adjusted(program: Program, node: Node) -> Iterator[tuple[Code, float]]:
    is_difference = node.operator == "-" and whole_number(node.children[-1]) is None
    yield program.write("abs(A)", node), 0.3 if is_difference else 0.01
    is_computed = is_given(node) and node.role in (Role.CALL, Role.BINARY)
    yield program.write("max(A, 0)", node), 0.15 if is_computed else 0.02
    for template in ("2 * A", *program.templates("half", program.types.number)):
        yield program.write(template, node), 0.015


def sums_for_extremes(program: Program) -> Iterator[Change]:
    """Both are taken where only the better should be, or the other way round."""
    for node in program.values:
        if node.called in _EXTREMES and len(node.arguments) == 2:
            yield program.replace(
                node, program.write("A + B", *node.arguments), Kind.OPERATOR, 0.08
            )
        if node.operator != "+" or node.role is not Role.BINARY or not may_be_number(program, node):
            continue
        first, last = node.children
        is_longer = first.operator == "+" and first.role is Role.BINARY
        pieces = (*first.children, last) if is_longer else (first, last)
        for name in _EXTREMES if not any(e.role in LITERALS for e in pieces[-2:]) else ():
            code = program.write(f"A + {name}(B, C)" if is_longer else f"{name}(A, B)", *pieces)
            yield program.replace(node, code, Kind.OPERATOR, 0.05)
        for name in _EXTREMES if last.role not in LITERALS and is_given(node) else ():
            # A running sum may do better to start afresh.
            yield program.replace(
                node, program.write(f"{name}(B, A)", node, last), Kind.ADDED_PART, 0.05
            )


def all_off_by_one(program: Program) -> Iterator[Change]:
    """A pair of indices that are both out, as in `a[i] == b[j]` or `table[m][n]`."""
    for node in program.values:
        items = node.children if node.operator in COMPARISONS else [node, *node.children[:1]]
        indices = [index for each in items if (index := each.index)]
        if len(indices) == 2 and all(program.family(each) is Family.NUMBER for each in indices):
            for by in (-1, 1):
                moves = ((each, shifted(program, each, by).text) for each in indices)
                yield program.replace(node, program.spliced(node, *moves), Kind.OFF_BY_ONE, 0.15)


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
