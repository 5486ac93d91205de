"""Forgotten bookkeeping: marking what has been seen, and collecting what has been found."""

from collections.abc import Iterator

from problems.analysis.changes.change import Change
from problems.analysis.changes.kinds.forgotten import Addition, added
from problems.analysis.changes.kinds.material import distinct, shared
from problems.analysis.changes.kinds.placement import bodies_of, end_of
from problems.analysis.changes.languages.dialect import Family
from problems.analysis.changes.program import Program
from problems.analysis.changes.tree import JUMPS, LITERALS, LOOPS, STATEMENTS, Node, Role
from problems.analysis.changes.writing.layout import Slot
from problems.analysis.changes.writing.templates import Code, Piece, match

_MOST_VALUES = 4
ADDING = ("append", "push", "add", "addLast", "offer")


def forgotten_marks(program: Program) -> Iterator[Change]:
    for statement in program.having(Role.IF, Role.WHILE):
        test = statement.child("condition")
        for node in test.walk() if test else ():
            yield from added(program, _marks(program, statement, node))
    for variable in program.variables.all:
        made = variable.origin.target.enclosing(STATEMENTS)
        found = program.types.of_variable(variable)
        if made and made.role not in LOOPS and found.family in (Family.SET, Family.SEQUENCE):
            # The start of a search goes in before the search begins.
            scope = program.in_scope(made)
            starts = ((Code(e.name), program.fit_type(found.item, t)) for e, t in scope)
            for start, likelihood in shared(0.15 if found.family is Family.SET else 0.04, starts):
                codes = program.say("add", variable, start)
                yield from added(program, ((Slot(made, True), e, likelihood) for e in codes))


def _membership(program: Program, node: Node) -> tuple[Node, Node] | None:
    """The collection and the key, if this asks whether one is in the other."""
    for purpose in ("has", "lacks"):
        for template in program.dialect.phrases[purpose].values():
            pieces = match(template, node, program.dialect) or (None, None)
            if isinstance(pieces[0], Node) and isinstance(pieces[1], Node):
                return pieces[0], pieces[1]
    return None


def _marks(program: Program, statement: Node, node: Node) -> Iterator[Addition]:
    body = next(bodies_of(statement), None)
    if not body:
        return
    leaves = body.statements[-1].role in JUMPS
    slots = (
        [(Slot(statement, True), 0.5 if leaves else 0.1)] if statement.part != "alternative" else []
    )
    slots += [] if leaves else [(Slot(body.statements[0]), 0.5)]
    if pair := _membership(program, node):
        whole, key = pair
        for slot, likelihood in slots:
            yield from ((slot, e, likelihood) for e in program.say("add", whole, key))
        if program.family(whole) is Family.MAP:
            slots += [(end_of(statement.parent), 0.4)]
            for slot, likelihood in slots:
                yield from _stored(program, slot, whole, key, likelihood)
    elif node.role is Role.INDEX and not node.is_holder:
        for value, share in _marking_values(program, node):
            code = program.write("A = B", node, value)
            yield from ((slot, code, likelihood * share) for slot, likelihood in slots)
        is_count = program.family(node) is Family.NUMBER and node.parent.children[-1].text == "0"
        for template in program.templates("count", program.types.number) if is_count else ():
            if statement.part != "alternative":
                yield Slot(statement), program.write(template, node), 0.12


def _stored(
    program: Program, slot: Slot, table: Node, key: Node, total: float
) -> Iterator[Addition]:
    wanted, place = program.types.of(table).item, slot.statement
    scope = program.in_scope(place.parent, slot.position)
    scores = [
        (e.name, program.fit_type(wanted, t) * (2 if e.is_counter or e.name in place.text else 1))
        for e, t in scope
        if e.name not in (table.text, key.text)
    ]
    for name, likelihood in shared(total, scores):
        yield from ((slot, e, likelihood) for e in program.say("put", table, key, Code(name)))


def _marking_values(program: Program, item: Node) -> list[tuple[Piece, float]]:
    if program.is_condition(item) or program.family(item) is Family.TRUTH:
        return [(program.write("true"), 1), (program.write("false"), 0.1)]
    other = next((each for each in item.parent.children if each is not item), item)
    if item.parent.operator not in ("==", "!=", "===", "!=="):
        return []
    if other.role is Role.TEXT:
        mark = other.text[-1]
        own = distinct(each for each in program.having(Role.TEXT) if each.syntax == other.syntax)
        texts = [f"{mark}{each}{mark}" for each in "0#"] + [each.text for each in own]
    elif other.role in LITERALS or other.role is Role.UNARY:
        texts = ["0", "1", "2"]
    else:
        return []
    return shared(1.5, ((Code(each), 1) for each in texts[:_MOST_VALUES]))


def forgotten_collecting(program: Program) -> Iterator[Change]:
    """Something that should have gone onto a queue, a stack or the list of results."""
    slots = [end_of(body) for each in program.statements for body in bodies_of(each)]
    slots += [Slot(each, True) for each in program.statements if each.role in LOOPS]
    for slot in slots:
        place = slot.statement
        scope = program.in_scope(place.parent, slot.position)
        used = program.variables.within(place.parent if place.role not in LOOPS else place)
        for holder, found in scope:
            if holder.is_parameter or not program.templates("add", found):
                continue
            loop = place if place.role in LOOPS else place.enclosing(LOOPS)
            grows = any(
                e.parent.parent.called in ADDING and loop and loop.holds(e) for e in holder.reads
            )
            items = [
                (Code(each.name), program.fit_type(found.item, held) * (3 if each in used else 1))
                for each, held in scope
                if each is not holder
            ]
            for item, likelihood in shared(0.05 if grows else 0.3, items):
                codes = program.say("add", holder, item)
                yield from added(program, ((slot, each, likelihood) for each in codes))
