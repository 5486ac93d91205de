"""A forgotten preparation: a sort, a reversal, the first entry of a table, a `nonlocal`."""

from collections.abc import Iterator

from problems.analysis.changes.change import Change, Kind
from problems.analysis.changes.kinds.forgotten import Addition, added
from problems.analysis.changes.kinds.material import infinities
from problems.analysis.changes.languages.dialect import Family
from problems.analysis.changes.program import Program
from problems.analysis.changes.reading.variables import Variable
from problems.analysis.changes.tree import Node, Role
from problems.analysis.changes.writing.layout import Slot
from problems.analysis.changes.writing.templates import Code, Piece, number


def forgotten_preparations(program: Program) -> Iterator[Change]:
    for variable in program.variables.all:
        yield from added(program, _preparations(program, variable))
        function = variable.scope
        outer = program.variables.visible(function.parent, len(program.source))
        hides = any(e.name == variable.name and e.scope.role is Role.FUNCTION for e in outer)
        if (
            hides
            and "outer" in program.dialect.words
            and function.role is Role.FUNCTION
            and not variable.is_parameter
        ):
            text = f"{program.dialect.word('outer')} {variable.name}"
            yield from program.add(
                Slot(function.children[-1].statements[0]), text, Kind.ADDED_STATEMENT, 0.9
            )


def _preparations(program: Program, variable: Variable) -> Iterator[Addition]:
    body = variable.scope.child("body")
    made = variable.origin.target.enclosing(
        frozenset({Role.DECLARATION, Role.EXPRESSION_STATEMENT})
    )
    if variable.is_parameter and body and body.role is Role.BLOCK and body.children:
        first = next((e for e in body.children if e.action.role is not Role.TEXT), body.children[0])
        yield from ((Slot(first), code, 0.4) for code in _sorts(program, variable))
    elif made and made.parent.role is Role.BLOCK:
        slot = Slot(made, True)
        yield from ((slot, code, 0.04) for code in _sorts(program, variable))
        yield from ((slot, code, odds) for code, odds in _first_entries(program, variable, made))
    for read in variable.reads:
        leaving = read.enclosing(frozenset({Role.RETURN}))
        if leaving and not variable.is_parameter and read.parent.role is not Role.INDEX:
            codes = program.say("reverse", variable) + _sorts(program, variable)
            yield from ((Slot(leaving), code, 0.1) for code in codes)


def _sorts(program: Program, variable: Variable) -> list[Code]:
    item = program.types.of_variable(variable).item.family
    plain = program.say("sort", variable) if item is not Family.SEQUENCE else []
    by_first = (
        program.say("sort rows", variable) if item in (Family.SEQUENCE, Family.UNKNOWN) else []
    )
    return [] if item is Family.TRUTH else plain + by_first


def _first_entries(program: Program, table: Variable, made: Node) -> Iterator[tuple[Code, float]]:
    found = program.types.of_variable(table)
    cells = [
        each.parent for each in table.reads if each.parent.role is Role.INDEX and each.is_holder
    ]
    if not (found.family is Family.MAP or (found.family is Family.SEQUENCE and cells)):
        return
    is_grid = any(each.parent.role is Role.INDEX and each.is_holder for each in cells)
    item = found.item.item if is_grid else found.item
    words = {"true": 0.5} if item.family is Family.TRUTH else {"1": 0.3, "0": 0.2, "-1": 0.1}
    values: list[tuple[Piece, float]] = [(program.write(e), odds) for e, odds in words.items()]
    for given, held in program.in_scope(made):
        if (
            given.is_parameter
            and held.family is Family.SEQUENCE
            and item.family is not Family.TRUTH
        ):
            firsts = (
                [program.write("A[0][0]", Code(given.name))]
                if is_grid
                else program.say("item", given, number(0))
            )
            values += [(each, 0.15) for each in firsts]
    for value, likelihood in values:
        if is_grid:
            yield program.write("A[0][0] = B", Code(table.name), value), likelihood
        else:
            yield from ((e, likelihood) for e in program.say("put", table, number(0), value))
    if item.family is Family.NUMBER and not is_grid:
        for word in ("1", "-1", infinities(program, item.name)[0]):
            yield from ((each, 0.12) for each in program.say("fill", table, program.write(word)))
