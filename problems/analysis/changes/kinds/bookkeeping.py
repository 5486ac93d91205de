"""Forgotten bookkeeping: marking what has been seen, and undoing a step of a search or window."""

from collections.abc import Iterator

from problems.analysis.changes.change import Change
from problems.analysis.changes.kinds.forgotten import Addition, added
from problems.analysis.changes.kinds.material import distinct, shared
from problems.analysis.changes.kinds.placement import bodies_of, end_of
from problems.analysis.changes.languages.dialect import Family
from problems.analysis.changes.program import Program
from problems.analysis.changes.tree import FUNCTIONS, JUMPS, LITERALS, LOOPS, STATEMENTS, Node, Role
from problems.analysis.changes.writing.layout import Slot
from problems.analysis.changes.writing.templates import Code, Piece, match

_FURTHEST = 6
_MOST_VALUES = 4
_ADDING = ("append", "push", "add", "addLast", "offer")
_INVERSES = {"+=": "-=", "-=": "+=", "++": "--", "--": "++", "^=": "^=", "|=": "^="}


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


def forgotten_undoing(program: Program) -> Iterator[Change]:
    for statement in program.statements:
        if statement.parent.role is Role.BLOCK and (
            inverses := _inverses(program, statement.action)
        ):
            yield from added(program, _after_recursion(statement, inverses))
            yield from added(program, _in_window(program, statement, inverses))


def _inverses(program: Program, action: Node) -> list[Code]:
    if action.called in _ADDING and action.receiver and action.arguments:
        return program.say("discard", action.receiver, action.arguments[0])
    if action.operator in _INVERSES:
        return [program.spliced(action, (action.tokens[-1], _INVERSES[action.operator]))]
    if action.called == "swap" or (
        action.operator == "=" and action.children[0].role is Role.PATTERN
    ):
        return [Code(action.text)] if "[" in action.text or action.called else []
    if action.operator != "=" or action.children[0].role is not Role.INDEX:
        return []
    place, value = action.children[0], action.children[-1]
    if value.role is Role.TRUTH:
        is_true = value.text == program.dialect.word("true")
        return [program.write(f"A = {'false' if is_true else 'true'}", place)]
    saved = [
        e.name for e, _ in program.in_scope(action) if any(v.text == place.text for v in e.values)
    ]
    tested = [
        each.children[-1].text
        for each in program.having(Role.BINARY)
        if each.children[0].text == place.text and each.operator in ("==", "!=", "===", "!==")
    ]
    return [program.write("A = B", place, Code(each)) for each in (saved + tested)[:_MOST_VALUES]]


def _after_recursion(statement: Node, inverses: list[Code]) -> Iterator[Addition]:
    function = statement.enclosing(FUNCTIONS)
    name = function.name if function else ""
    siblings = statement.parent.children
    later = siblings[siblings.index(statement) + 1 :][:_FURTHEST]
    for other in later:
        recurs = name and any(each.called == name for each in other.walk())
        likelihood = 0.8 if recurs else 0.02 if other is later[-1] else 0
        yield from ((Slot(other, True), each, likelihood) for each in inverses)


def _in_window(program: Program, statement: Node, inverses: list[Code]) -> Iterator[Addition]:
    """What came in at one end of a window goes out at the other, before that end moves on."""
    loop = statement.enclosing(LOOPS)
    if not loop:
        return
    steps = [
        each
        for each in loop.walk()
        if each.role is Role.EXPRESSION_STATEMENT and each is not statement
        if each.action.operator in ("++", "+=") and each.action.children[0].role is Role.NAME
    ]
    for name in statement.walk():
        variable = program.variables.of.get(name)
        is_index = name.parent.role is Role.INDEX and not name.is_holder
        if variable and (is_index or loop.holds(variable.origin.target)):
            for step in steps:
                for leaving in _leaving(program, name, step.action.children[0].text):
                    for inverse in inverses:
                        yield Slot(step), program.spliced_text(inverse, name.text, leaving), 0.3
            return


def _leaving(program: Program, entering: Node, end: str) -> list[str]:
    """`s[left]`, where the `c` or `s[right]` that came in was taken from `s`."""
    variable = program.variables.of[entering]
    source = variable.origin.value
    if source and variable.origin.is_iteration and source.called != "range":
        whole = source.arguments[0] if source.arguments else source
        return [end, *(each.text for each in program.say("item", whole, Code(end)))]
    if source and source.role in (Role.INDEX, Role.CALL) and not variable.is_counter:
        index = (source.arguments or source.children)[-1]
        return [program.spliced(source, (index, end)).text]
    return [end]
