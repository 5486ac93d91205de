"""A name that means nothing, in a language where no compiler would have said so."""

from collections.abc import Iterator
from difflib import get_close_matches

from problems.analysis.changes.change import Change, Kind
from problems.analysis.changes.kinds.material import shared
from problems.analysis.changes.program import Program
from problems.analysis.changes.reading.inference import LINKS
from problems.analysis.changes.tree import FUNCTIONS, Role
from problems.analysis.changes.writing.templates import Code

_MOST_NAMES = 60
_LONGEST_NAME = 40


def misspelt_names(program: Program) -> Iterator[Change]:
    if program.dialect.is_typed:
        return
    variables, dialect = program.variables, program.dialect
    library = sorted({*dialect.results, *dialect.rivals.replace("/", " ").split(), *LINKS, "val"})
    library += [each.text for each in program.having(Role.LABEL) if each.parent.role in FUNCTIONS]
    labels = [each for each in program.having(Role.LABEL) if each.parent.role is Role.MEMBER]
    texts = [each.text for each in labels]
    unknown = [
        each
        for each in program.having(Role.NAME)
        if each not in variables.of and each.parent.role is not Role.OUTER_NAMES
    ]
    unread = [e.origin.target for e in variables.all if not e.reads and not e.is_parameter]
    suspects = [each for each in [*unknown, *unread, *labels] if each.text not in library]
    for node in suspects[:_MOST_NAMES]:
        if len(node.text) > _LONGEST_NAME or node.role not in (Role.NAME, Role.LABEL, Role.MEMBER):
            continue
        names = [each.name for each, _ in program.in_scope(node)]
        if node.role is Role.LABEL:
            if texts.count(node.text) > 1:
                continue
            names = list(dict.fromkeys(texts))[:_MOST_NAMES] + dialect.methods.split()
        names = [
            each for each in [*names, *library] if each != node.text and len(each) <= _LONGEST_NAME
        ]
        found = get_close_matches(node.text, names, 2, 0.7)
        found += [each for each in names if each == f"{dialect.own_object}.{node.text}"]
        yield from (program.replace(node, Code(each), Kind.SPELLING, 0.8) for each in found)
        is_value = node.role is Role.NAME and node.parent.role not in (Role.CALL, Role.NEW)
        if (
            node in unknown
            and is_value
            and not (node.parent.role is Role.MEMBER and node.text[0].isupper())
        ):
            scope = ((each.name, 1 if each.reads else 5) for each, _ in program.in_scope(node))
            for name, likelihood in shared(0.05 if node.parent.role is Role.MEMBER else 0.6, scope):
                yield program.replace(node, Code(name), Kind.SPELLING, likelihood)
    methods = {
        each.name for each in program.having(Role.FUNCTION) if each.parent.parent.role is Role.CLASS
    }
    for node in unknown:
        if node.parent.role is Role.CALL and node.text in methods:
            code = Code(f"{dialect.own_object}.{node.text}")
            yield program.replace(node, code, Kind.SPELLING, 0.8)
