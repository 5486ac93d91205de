"""A statement in the wrong place: out of order, or at the wrong depth."""

from collections.abc import Iterator

from problems.analysis.changes.change import Change, Kind, quote
from problems.analysis.changes.program import Program, heading_of
from problems.analysis.changes.tree import FUNCTIONS, JUMPS, LOOPS, STATEMENTS, Node, Role
from problems.analysis.changes.writing.layout import Slot

_FURTHEST = 4
_COMPOUNDS = frozenset({Role.IF, *LOOPS})


def bodies_of(statement: Node) -> Iterator[Node]:
    """A loop's body, or every branch of an `if`."""
    waiting = [statement] if statement.role in _COMPOUNDS else []
    for node in waiting:
        for child in node.children:
            if child.role is Role.IF and child.part == "alternative":
                waiting.append(child)
            elif child.part in ("body", "consequence", "alternative") and child.statements:
                yield child


def end_of(body: Node) -> Slot:
    """The last place in it that is reached."""
    last = body.statements[-1]
    return Slot(last, last.role not in JUMPS)


def owner_of(statement: Node) -> Node | None:
    """The loop, or the whole `if`, that it is directly within."""
    owner = statement.enclosing(_COMPOUNDS)
    while owner and owner.part == "alternative":
        owner = owner.parent
    return owner


def misplaced_statements(program: Program) -> Iterator[Change]:
    for node in program.statements:
        if node.parent.role is not Role.BLOCK:
            continue
        for slot, kind, likelihood, where in [*_along(program, node), *_across(node)]:
            if not _may_go(program, node, slot):
                continue
            layout = program.layout
            added = layout.insert(slot, layout.text_of(node))
            if added and (edit := layout.combine([layout.remove(node), added])):
                words = f"Move {quote(heading_of(node))} {where}."
                yield Change(node.line, *edit, kind, likelihood, words)


_Move = tuple[Slot, Kind, float, str]


def _along(program: Program, node: Node) -> Iterator[_Move]:
    siblings = node.parent.children
    index = siblings.index(node)
    for is_after, passed in ((True, siblings[index + 1 :]), (False, siblings[:index][::-1])):
        for distance, other in enumerate(passed, 1):
            is_near = distance <= _FURTHEST or other is passed[-1]
            if is_near and other.role in STATEMENTS and _depend(program, node, other):
                likelihood = 0.3 / distance * (0.4 if node.role in _COMPOUNDS else 1)
                where = f"{'after' if is_after else 'before'} {quote(heading_of(other))}"
                yield Slot(other, is_after), Kind.ORDER, likelihood, where


def _depend(program: Program, one: Node, other: Node) -> bool:
    """Whether their order can matter."""
    if set(program.variables.within(one)) & set(program.variables.within(other)):
        return True
    calls = [[each for each in node.walk() if each.role is Role.CALL] for node in (one, other)]
    is_own = any(not e.receiver or e.receiver.role is Role.SELF for e in calls[0] + calls[1])
    jumps = any(each.role in JUMPS for node in (one, other) for each in node.walk())
    return jumps or (is_own and all(calls))


def _across(node: Node) -> Iterator[_Move]:
    siblings = node.parent.children
    index = siblings.index(node)
    owner, share = owner_of(node), 1.0
    for _ in range(2 if len(siblings) > 1 else 0):
        if not owner:
            break
        heading = quote(heading_of(owner))
        is_last, is_first = node is siblings[-1], index == 0
        yield (
            Slot(owner, True),
            Kind.DEPTH,
            share * (0.5 if is_last else 0.06),
            f"out of {heading}, to just after it",
        )
        yield (
            Slot(owner),
            Kind.DEPTH,
            share * (0.25 if is_first else 0.06),
            f"out of {heading}, to just before it",
        )
        for body in bodies_of(owner) if share == 1 else ():
            if not body.holds(node):
                yield end_of(body), Kind.DEPTH, 0.04, f"to another branch of {heading}"
        owner, share = owner_of(owner), 0.15
    for distance, other in enumerate(siblings[max(0, index - 2) : index][::-1]):
        yield from _into(other, True, 0.4 * 0.2**distance)
    for distance, other in enumerate(siblings[index + 1 : index + 1 + _FURTHEST]):
        yield from _into(other, False, 0.25 * 0.6**distance)


def _into(compound: Node, at_end: bool, likelihood: float) -> Iterator[_Move]:
    for body in bodies_of(compound):
        heading = quote(heading_of(compound))
        start, end = (Slot(body.statements[0]), "start"), (end_of(body), "end")
        for (slot, name), share in zip(
            (end, start) if at_end else (start, end), (1, 0.2), strict=True
        ):
            branch = (
                ""
                if body.parent is compound and body.part != "alternative"
                else "a later branch of "
            )
            yield slot, Kind.DEPTH, likelihood * share, f"into {branch}{heading}, at its {name}"
        inner = body.statements[-1 if at_end else 0]
        if likelihood > 0.1:
            yield from _into(inner, at_end, likelihood / 5)


def _may_go(program: Program, node: Node, slot: Slot) -> bool:
    """Whether it would be reached there, hide nothing else, and still know its variables."""
    target, variables = slot.statement, program.variables
    is_end = slot.is_after and target.parent.statements[-1] in (target, node)
    is_end |= slot.is_after and target.parent.role is not Role.BLOCK
    if (slot.is_after and target.role in JUMPS) or (node.role in JUMPS and not is_end):
        return False
    jumps = (e.enclosing(LOOPS) for e in node.walk() if e.role in (Role.BREAK, Role.CONTINUE))
    if not target.enclosing(LOOPS) and any(loop and not node.holds(loop) for loop in jumps):
        return False
    is_final = node.role is Role.RETURN and node.parent.parent.role in FUNCTIONS
    if is_final and program.dialect.is_typed:
        return False
    for made in (each for each in variables.within(node) if node.holds(each.origin.target)):
        uses = [each for each in made.reads + made.writes if not node.holds(each)]
        uses = uses if program.dialect.has_braces else [e for e in uses if e in made.reads]
        is_too_late = any(each.start < slot.position for each in uses)
        is_hidden = program.dialect.has_braces and not all(map(target.parent.holds, uses))
        if is_too_late or is_hidden:
            return False
    return variables.can_move(node, target.parent, slot.position)
