"""The statements that people forget: to advance, to leave, and to do once more."""

from collections.abc import Iterator

from problems.analysis.changes.change import Change, Kind
from problems.analysis.changes.kinds.base_cases import early_results, result_type
from problems.analysis.changes.kinds.material import distinct, shared
from problems.analysis.changes.kinds.placement import bodies_of, end_of
from problems.analysis.changes.languages.dialect import Family
from problems.analysis.changes.program import Program
from problems.analysis.changes.reading.variables import Variable
from problems.analysis.changes.tree import FUNCTIONS, JUMPS, LITERALS, LOOPS, Node, Role
from problems.analysis.changes.writing.layout import Slot
from problems.analysis.changes.writing.templates import Code

_MOST_COPIED = 8
Addition = tuple[Slot, Code, float]


def added(program: Program, additions: Iterator[Addition]) -> Iterator[Change]:
    for slot, code, likelihood in additions:
        text = code.text + program.layout.ending
        is_reached = not (slot.is_after and slot.statement.role in JUMPS)
        if likelihood and is_reached and text != slot.statement.text:
            yield from program.add(slot, text, Kind.ADDED_STATEMENT, min(1, likelihood))


def _bodies(program: Program) -> Iterator[Node]:
    for statement in program.statements:
        yield from bodies_of(statement)
    for function in program.having(Role.FUNCTION, Role.LAMBDA):
        if (body := function.child("body")) and body.role is Role.BLOCK and body.children:
            yield body


def forgotten_updates(program: Program) -> Iterator[Change]:
    for body in _bodies(program):
        yield from added(program, _updates(program, body))


def _updates(program: Program, body: Node) -> Iterator[Addition]:
    slot = end_of(body)
    loop = body.parent if body.parent.role in LOOPS else body.enclosing(LOOPS)
    test = loop.child("condition") if loop and loop.role is Role.WHILE else None
    scope = program.in_scope(slot.statement.parent, slot.position)
    used = program.variables.within(body)
    for variable, found in scope:
        is_outside = not (loop or body).holds(variable.origin.target)
        if variable.is_counter or variable.is_constant or not is_outside:
            continue
        is_field = "." in variable.name or variable.scope.role is Role.CLASS
        if not (loop or is_field or variable.scope is not body.enclosing(FUNCTIONS)):
            continue
        # One that is tested but never changes, or has a starting value and no other, is suspect.
        score = 0.03 if any(body.holds(each) for each in variable.writes) else 0.08
        score *= 2 if variable in used else 1
        if test and any(test.holds(each) for each in variable.reads):
            score *= 2 if any(map((loop or body).holds, variable.writes)) else 5
        if len(variable.writes) == 1:
            score *= 5 if _has_starting_value(variable) else 0.3
        name = Code(variable.name)
        if found.family is Family.NUMBER:
            up, down = program.templates("count", found)
            yield slot, program.write(up, name), score
            yield slot, program.write(down, name), score * 0.6
        if found.family is Family.OBJECT and ".next" in program.source:
            yield slot, program.write("A = A.next", name), max(0.15, score * 2)
        if found.family is Family.TRUTH:
            yield from (
                (slot, program.write(f"A = {e}", name), score) for e in ("true", "false", "not A")
            )
        if loop and _has_starting_value(variable) and len(variable.writes) > 1:
            yield slot, program.write("A = B", name, variable.values[0]), 0.06
            yield Slot(body.statements[0]), program.write("A = B", name, variable.values[0]), 0.03
        others = [
            (Code(e.name), program.fit_type(found, t) * (2 if e in used else 1))
            for e, t in scope
            if e is not variable
        ]
        for other, likelihood in shared(score, others):
            if (
                found.family in (Family.NUMBER, Family.OBJECT, Family.UNKNOWN)
                or len(variable.writes) == 1
            ):
                # `previous = current` belongs before `current` moves on.
                last = slot.statement.action
                moves_on = (
                    last.role in (Role.ASSIGNMENT, Role.STEP)
                    and last.children[0].text == other.text
                )
                place = Slot(slot.statement) if moves_on else slot
                yield (
                    place,
                    program.write("A = B", name, other),
                    likelihood * (2 if moves_on else 1),
                )


def _has_starting_value(variable: Variable) -> bool:
    first = variable.values[0] if variable.values else None
    return bool(first and (first.role in LITERALS or first.role is Role.UNARY))


def forgotten_exits(program: Program) -> Iterator[Change]:
    for body in _bodies(program):
        last = body.statements[-1]
        if last.role in JUMPS or body.parent.role in LOOPS:
            continue
        function, options = last.enclosing(FUNCTIONS), []
        is_whole = body.parent is function
        if last.enclosing(LOOPS):
            options += [(f"{each}{program.layout.ending}", 0.15) for each in ("break", "continue")]
        if function and not (is_whole and program.dialect.is_typed):
            results, wanted = early_results(program, function), result_type(program, function)
            options += [
                (text, (0.8 if is_whole else 0.15) * share)
                for text, share in results
                if wanted or not is_whole
            ]
            scope = program.in_scope(body, last.end) if is_whole or wanted else []
            scores = ((e.name, program.fit_type(wanted, t) if wanted else 1) for e, t in scope)
            total = (0.8 if wanted or function.child("return_type") else 0.3) if is_whole else 0.05
            options += [
                (f"return {e}{program.layout.ending}", odds) for e, odds in shared(total, scores)
            ]
        for text, likelihood in options:
            yield from program.add(Slot(last, True), text, Kind.ADDED_STATEMENT, likelihood)


def forgotten_repeats(program: Program) -> Iterator[Change]:
    """What is done in one branch or within a loop must be done in another, or after it, too."""
    actions = [each for each in program.statements if each.role is Role.EXPRESSION_STATEMENT]
    pool = distinct(each.action for each in actions)
    slots = [end_of(body) for body in _bodies(program)]
    slots += [Slot(each, True) for each in program.statements if each.role in LOOPS]
    for slot in slots:
        place = slot.statement
        present = {each.action.text for each in place.parent.statements}
        place.allowance.spend(len(pool))
        near = sorted(pool, key=lambda each: abs(each.start - slot.position))[:_MOST_COPIED]
        options = [
            (each, 3 if place.role in LOOPS and place.holds(each) else 1)
            for each in near
            if each.text not in present
            and program.variables.can_move(each, place.parent, slot.position)
            if not any(e.origin.site is each for e in program.variables.within(each))
        ]
        yield from added(program, ((slot, Code(e.text), odds) for e, odds in shared(0.2, options)))
