"""A counting loop that should run the other way."""

from collections.abc import Iterator
from dataclasses import replace

from problems.analysis.changes.change import Change, Kind
from problems.analysis.changes.kinds.terms import shifted
from problems.analysis.changes.program import Program
from problems.analysis.changes.reading.inference import ORDERINGS
from problems.analysis.changes.tree import Role
from problems.analysis.changes.writing.layout import Edit


def wrong_directions(program: Program) -> Iterator[Change]:
    for node in program.having(Role.FOR):
        test, parts = node.child("condition"), [e for e in node.children if e.part != "body"]
        if len(parts) != 3 or not test or test.operator not in ORDERINGS or not parts[0].children:
            continue
        step, counter, limit = parts[2], test.children[0], test.children[-1]
        first = parts[0].children[-1].child("value") or parts[0].child("right")
        if step.role is not Role.STEP or not first:
            continue
        is_rising = step.operator == "++"
        last = limit if "=" in test.operator else shifted(program, limit, -1 if is_rising else 1)
        code = program.write("A >= B" if is_rising else "A <= B", counter, first)
        if not is_rising and first.operator == "-" and first.children[-1].text == "1":
            code = program.write("A < B", counter, first.children[0])
        turned = program.spliced(step, (step.tokens[0], "--" if is_rising else "++"))
        head = replace(node, start=parts[0].start, end=step.end)
        new = program.spliced(head, (first, last.text), (test, code.text), (step, turned.text))
        yield program.reword(Edit(head.start, head.end, new.text), head, Kind.DIRECTION, 0.2)
