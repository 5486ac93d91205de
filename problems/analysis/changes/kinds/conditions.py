"""A condition that lacks one of its parts, or should be another altogether."""

from collections.abc import Iterator

from problems.analysis.changes.change import Change, Kind
from problems.analysis.changes.kinds.material import shared
from problems.analysis.changes.kinds.safeguards import Check, Safeguards
from problems.analysis.changes.languages.dialect import Family
from problems.analysis.changes.program import Program
from problems.analysis.changes.reading.inference import CONNECTIVES, ORDERINGS
from problems.analysis.changes.reading.types import COLLECTIONS
from problems.analysis.changes.tree import LITERALS, PLACES, Node, Role
from problems.analysis.changes.writing.templates import Code, number

_MOST_OPERANDS = 8
_MOST_TWINS = 4


def _whole_conditions(program: Program) -> Iterator[Node]:
    for node in program.values:
        is_result = node.parent.role in (Role.RETURN, Role.ASSIGNMENT, Role.DECLARATOR)
        is_truth = program.family(node) is Family.TRUTH or node.operator in CONNECTIVES
        is_inner = node.parent.role is Role.BRACKETS and node.operator in CONNECTIVES
        if (
            node.part == "condition"
            or is_inner
            or (is_result and is_truth and node.role not in LITERALS)
        ):
            yield node


def _operands(node: Node) -> list[Node]:
    found, sign = [], node.operator
    while sign in CONNECTIVES and node.operator == sign:
        found.append(node.children[-1])
        node = node.children[0]
    return [node, *reversed(found)][:_MOST_OPERANDS]


def missing_conjuncts(program: Program) -> Iterator[Change]:
    safeguards = Safeguards(program)
    for node in _whole_conditions(program):
        operands = _operands(node)
        present = {each.text for each in operands}
        sign = node.operator if node.operator in CONNECTIVES else ""
        is_any, is_all = (sign == program.dialect.word(each) for each in ("or", "and"))
        options: list[tuple[Node, str, Code, float]] = []
        for operand in operands:
            for check, score in safeguards.of(operand, node):
                if not is_any:
                    options.append((operand, "B and A", check.holds, 0.3 * score))
                if not is_all:
                    options.append(
                        (operand, "B or A", check.fails, (0.3 if is_any else 0.12) * score)
                    )
            for twin, score in shared(0.4, _twins(program, operand)):
                options += [(operand, "A and B", twin, score)] * (not is_any)
                options += [(operand, "A or B", twin, score)] * (not is_all)
        for check, score in [*_for_what_follows(safeguards, node), *safeguards.borrowed(node)]:
            options.append((node, "A and B", check.holds, 0.2 * score))
            options.append((node, "A or B", check.fails, 0.12 * score))
            options.append((node, "B and A", check.holds, 0.03 * score))
        for extra, score in shared(0.15, _pending(program, node)):
            options += [(node, "A or B", extra, score), (node, "A and B", extra, score)]
        for old, template, extra, likelihood in options:
            if extra.text not in present:
                code = program.write(template, old, extra)
                yield program.replace(old, code, Kind.ADDED_CONDITION, likelihood)


def _for_what_follows(safeguards: Safeguards, condition: Node) -> list[tuple[Check, float]]:
    """The checks for the code that runs if it holds. If that leaves, for the code after it."""
    owner = condition.parent
    body = owner.child("consequence") or owner.child("body")
    found = safeguards.of(body, condition) if body else []
    if owner.role is Role.IF and owner.parent.role is Role.BLOCK:
        later = owner.parent.children[owner.parent.children.index(owner) + 1 :]
        found += [(c, s / 2) for each in later[:2] for c, s in safeguards.of(each, condition)]
    return found


def _twins(program: Program, test: Node) -> Iterator[tuple[Code, float]]:
    """The same test of another variable, or of the other side or the next node."""
    variables = program.variables
    if test.role is Role.BRACKETS or len(test.text) > 60:
        return
    for own in variables.within(test)[:_MOST_TWINS]:
        uses = [each for each in own.reads if test.holds(each)]
        for other, found in program.in_scope(test) if uses else ():
            is_twin = own.origin.site.line == other.origin.site.line
            is_twin |= own.is_counter and other.is_counter
            if other not in variables.within(test) and found == program.types.of_variable(own):
                code = program.spliced(test, *((each, other.name) for each in uses))
                yield code, 1 if is_twin else 0.15
        if program.types.of_variable(own).family is Family.OBJECT and ".next" in program.source:
            yield program.spliced(test, *((each, f"{each.text}.next") for each in uses)), 1.5
    sides = [e for e in test.walk() if e.role is Role.LABEL and e.text in ("left", "right")]
    if sides:
        other_sides = ((each, "left" if each.text == "right" else "right") for each in sides)
        yield program.spliced(test, *other_sides), 2
    if test.operator in ORDERINGS and len(test.children) == 2:
        for limit in (each for each in test.children if each.role is Role.NAME):
            for other, found in program.in_scope(test):
                if found.family is Family.NUMBER and not other.reads:
                    yield program.spliced(test, (limit, other.name)), 1


def _pending(program: Program, node: Node) -> Iterator[tuple[Code, float]]:
    """Whether anything is left: a carry, a node, or items on a stack."""
    for variable, found in program.in_scope(node):
        name = Code(variable.name)
        if found.family in COLLECTIONS or (variable.is_parameter and not found.name):
            yield from (
                (code, 0.6) for each in ("filled", "empty") for code in program.say(each, variable)
            )
        elif found.family is Family.OBJECT:
            yield from ((code, 1) for code in program.say("present", variable))
        elif found.family is Family.TRUTH:
            yield from ((name, 1), (program.write("not A", name), 1))
        elif found.family is Family.NUMBER and len(variable.writes) > 1:
            yield from ((program.write(each, name), 0.6) for each in ("A > 0", "A == 0"))


def wrong_conditions(program: Program) -> Iterator[Change]:
    safeguards = Safeguards(program)
    for node in program.values:
        options: list[tuple[Code, float]] = []
        is_simple = node.operator not in CONNECTIVES and node.role is not Role.BRACKETS
        is_answer = node.role is Role.TRUTH and node.parent.role is Role.RETURN
        if is_answer or (is_simple and program.is_condition(node)):
            options += shared(0.3 if is_answer else 0.08, _pending(program, node))
            options += [(check.holds, score / 6) for check, score in safeguards.borrowed(node)]
        if node.operator in ("==", "===") and node.children[-1].text in ("0", "1"):
            limit = number(int(node.children[-1].text) + 1)
            if program.family(node.children[0]) is Family.NUMBER:
                options.append((program.write("A <= B", node.children[0], limit), 0.05))
        # A value that is merely 0 or empty is taken for a missing one.
        inner = node.children[0] if node.operator == program.dialect.word("not") else node
        is_tested = inner.role in (*PLACES, Role.CALL) and node.parent.role is not Role.UNARY
        if is_tested and program.is_condition(node) and program.family(inner) is not Family.TRUTH:
            purposes = ("present", "filled") if inner is node else ("absent", "empty")
            options += [(code, 0.3) for each in purposes for code in program.say(each, inner)]
            if program.family(inner) in (Family.NUMBER, Family.UNKNOWN):
                options.append((program.write("A > 0" if inner is node else "A <= 0", inner), 0.1))
        yield from (program.replace(node, new, Kind.EXPRESSION, odds) for new, odds in options)
