"""A step that is never undone: after a recursive call, or when it leaves a window."""

from collections.abc import Iterator

from problems.analysis.changes.change import Change
from problems.analysis.changes.kinds.bookkeeping import ADDING
from problems.analysis.changes.kinds.forgotten import Addition, added
from problems.analysis.changes.program import Program
from problems.analysis.changes.tree import FUNCTIONS, LOOPS, Node, Role
from problems.analysis.changes.writing.layout import Slot
from problems.analysis.changes.writing.templates import Code

_FURTHEST = 6
_MOST_VALUES = 4
_INVERSES = {"+=": "-=", "-=": "+=", "++": "--", "--": "++", "^=": "^=", "|=": "^="}


def forgotten_undoing(program: Program) -> Iterator[Change]:
    for statement in program.statements:
        if statement.parent.role is Role.BLOCK and (
            inverses := _inverses(program, statement.action)
        ):
            yield from added(program, _after_recursion(statement, inverses))
            yield from added(program, _in_window(program, statement, inverses))


def _inverses(program: Program, action: Node) -> list[Code]:
    if action.called in ADDING and action.receiver and action.arguments:
        return program.say("discard", action.receiver, action.arguments[0])
    if action.operator in _INVERSES:
        return [program.spliced(action, (action.tokens[-1], _INVERSES[action.operator]))]
    count = (action.arguments or action.children or [action])[-1]
    is_stored = action.called in ("put", "set") or action.operator == "="
    if is_stored and count.operator == "+" and count.children[-1].text == "1":
        if action.called:
            return [program.spliced(action, (count.tokens[0], "-"))]
        if action.children[0].role is Role.INDEX:
            return program.say("count", action.children[0])[1:]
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
