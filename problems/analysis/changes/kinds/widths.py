"""A type of number that is too narrow, in a language that declares them."""

from collections.abc import Iterator

from problems.analysis.changes.change import Change, Kind
from problems.analysis.changes.program import Program
from problems.analysis.changes.reading.inference import COMPARISONS
from problems.analysis.changes.tree import FUNCTIONS, Role
from problems.analysis.changes.writing.layout import Edit

_NARROW = frozenset({Role.INDEX, Role.SIZE})


def narrow_types(program: Program) -> Iterator[Change]:
    if not program.dialect.is_typed:
        return
    for node in program.having(Role.DECLARATION):
        declared = next(each for each in node.children if each.part == "type")
        found = program.types.of(node.children[-1].children[0])
        for wider in program.templates("widen", found) if declared.text == found.name else ():
            # One that is an index, or is returned as it is, would no longer compile.
            uses = [
                e
                for v in program.variables.within(node)
                if node.holds(v.origin.target)
                for e in v.reads
            ]
            must_fit = any(
                each.enclosing(_NARROW) or each.parent.role is Role.RETURN for each in uses
            )
            likelihood = 0.02 if must_fit or node.parent.role is Role.FOR else 0.2
            yield program.reword(
                Edit(declared.start, declared.end, wider), node, Kind.TYPE, likelihood
            )
    for node in program.having(Role.BINARY):
        first = node.children[0]
        if node.operator in ("*", "+", "-", "/") and program.types.of(node).name == "int":
            context = next(each for each in node.ancestors() if each.role is not Role.BRACKETS)
            widths = {program.types.of(each).name for each in context.children}
            if context.role is Role.RETURN and (function := node.enclosing(FUNCTIONS)):
                widths.add(program.types.declared_result(function).name)
            is_free = context.operator in (*COMPARISONS, "%", "+=") or context.role is Role.CAST
            wider = "double" if node.operator == "/" else "long"
            if first.role is not Role.BINARY and (wider in widths or is_free):
                code = program.write(program.dialect.phrases["cast"][wider], first)
                likelihood = 0.5 if wider in widths or node.operator == "*" else 0.04
                yield program.replace(first, code, Kind.TYPE, likelihood)
