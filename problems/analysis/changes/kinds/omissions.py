"""One of several alike is left out: a direction, a case of a `min`, or the other side of a node."""

import re
from collections.abc import Iterator
from itertools import product

from problems.analysis.changes.change import Change, Kind
from problems.analysis.changes.kinds.constants import whole_number
from problems.analysis.changes.kinds.forgotten import added
from problems.analysis.changes.kinds.material import is_given, may_be_number, shared
from problems.analysis.changes.kinds.terms import Terms
from problems.analysis.changes.languages.dialect import Family
from problems.analysis.changes.program import Program
from problems.analysis.changes.tree import Node, Role
from problems.analysis.changes.writing.layout import Edit, Slot
from problems.analysis.changes.writing.templates import Code, Piece

_MOST_MIRRORED = 4
_MIRRORS = {"+": "-", "-": "+", "left": "right", "right": "left"}


def missing_items(program: Program) -> Iterator[Change]:
    terms = Terms(program)
    for node in program.having(Role.CALL):
        arguments = node.arguments
        if node.called in ("max", "min") and len(arguments) > 1:
            for term, likelihood in shared(0.3, terms.near(node)):
                if program.dialect.is_typed:
                    code = program.write(f"{node.called}(A, B)", node, term)
                    yield program.replace(node, code, Kind.ADDED_PART, likelihood)
                else:
                    yield _appended(program, node, arguments[-1], term.text, likelihood)
        elif node.called == "range" and len(arguments) == 1:
            for start, likelihood in shared(0.4, _starts(program, node)):
                code = program.write("range(A, B)", start, arguments[0])
                yield program.replace(node, code, Kind.ADDED_PART, likelihood)
    for node in program.having(Role.LIST, Role.TUPLE):
        for step in _missing_steps(node):
            yield _appended(program, node, node.children[-1], step, 0.5)
        if not node.children and node.role is Role.LIST and not program.dialect.is_typed:
            names = ((each.name, 1) for each, _ in program.in_scope(node))
            for item, likelihood in shared(0.15, [*names, ("[]", 2), ("0", 2), ("-1", 2)]):
                yield program.replace(node, Code(f"[{item}]"), Kind.ADDED_PART, likelihood)


def _appended(program: Program, whole: Node, last: Node, text: str, likelihood: float) -> Change:
    edit = Edit(last.end, last.end, f", {text}")
    return program.reword(edit, whole, Kind.ADDED_PART, likelihood)


def _starts(program: Program, node: Node) -> Iterator[tuple[Piece, float]]:
    for variable, found in program.in_scope(node):
        if found.family in (Family.NUMBER, Family.UNKNOWN):
            score = 3 if variable.is_counter or not variable.reads else 0.5
            yield Code(variable.name), score
            yield program.write("A + 1", Code(variable.name)), score


def _missing_steps(node: Node) -> list[str]:
    """The one move that would complete a list of moves to the four or eight neighbours."""
    if len(node.children) not in (3, 7):
        return []
    steps = {tuple(map(whole_number, each.children)) for each in node.children}
    around = [each for each in product((-1, 0, 1), repeat=2) if any(each)]
    missing = [e for e in around if e not in steps and (len(steps) == 7 or not all(e))]
    first = node.children[0].text
    return [f"{first[0]}{a}, {b}{first[-1]}" for a, b in missing if len(missing) == 1]


def missing_twins(program: Program) -> Iterator[Change]:
    for statement in program.statements:
        action, siblings = statement.action, statement.parent.statements
        if statement.parent.role is not Role.BLOCK or action.role not in (
            Role.CALL,
            Role.ASSIGNMENT,
        ):
            continue
        present = {each.action.text for each in siblings}
        for twin in _mirrored(program, action):
            if twin.text not in present:
                likelihood = 0.3 if action.role is Role.CALL else 0.05
                yield from added(program, iter([(Slot(statement, True), twin, likelihood)]))
    for statement in program.statements:
        sides = [e for e in statement.walk() if e.role is Role.LABEL and e.text in _MIRRORS]
        if sides and statement.role is Role.IF and not statement.child("alternative"):
            text = re.sub(
                r"(?<=\.)(left|right)\b",
                lambda e: _MIRRORS[e[0]],
                program.layout.text_of(statement),
            )
            if text.splitlines()[0] not in program.source:
                slot = Slot(statement, sides[0].text == "left")
                yield from program.add(slot, text, Kind.ADDED_STATEMENT, 0.4)
    for node in program.values:
        if (
            program.family(node) is Family.OBJECT
            and is_given(node)
            and not program.dialect.is_typed
        ):
            others = (e for e, t in program.in_scope(node) if t.family is Family.OBJECT)
            for name, likelihood in shared(0.1, ((e.name, e.name != node.text) for e in others)):
                code = program.write("A or B", node, Code(name))
                yield program.replace(node, code, Kind.ADDED_PART, likelihood)
        elif node.role is Role.CALL and may_be_number(program, node):
            for twin in _mirrored(program, node) if node.parent.operator != "+" else ():
                for template in ("A + B", "max(A, B)", "min(A, B)"):
                    code = program.write(template, node, twin)
                    yield program.replace(node, code, Kind.ADDED_PART, 0.03)


def _mirrored(program: Program, node: Node) -> list[Code]:
    """With one `+ 1` for a `- 1`, or with left and right exchanged."""
    parts = list(node.walk())
    signs = [e.tokens[0] for e in parts if e.role is Role.BINARY and e.children[-1].text == "1"]
    found = [
        program.spliced(node, (e, _MIRRORS[e.text]))
        for e in signs[:_MOST_MIRRORED]
        if e.text in _MIRRORS
    ]
    sides = [(e, _MIRRORS[e.text]) for e in parts if e.role is Role.LABEL and e.text in _MIRRORS]
    return [*found, program.spliced(node, *sides)] if sides else found
