"""The wrong variable, field or function."""

from collections import defaultdict
from collections.abc import Iterator

from problems.analysis.changes.change import Change, Kind
from problems.analysis.changes.kinds.material import shared
from problems.analysis.changes.languages.dialect import Family
from problems.analysis.changes.program import Program
from problems.analysis.changes.reading.inference import COMPARISONS
from problems.analysis.changes.reading.types import Type
from problems.analysis.changes.reading.variables import Variable
from problems.analysis.changes.tree import PLACES, STATEMENTS, Node, Role
from problems.analysis.changes.writing.templates import Code

_MOST_NAMES = 60
_MOST_RELATED = 8
_HAVING_FIELDS = (Family.OBJECT, Family.UNKNOWN)
_TWINS = {"left": "right", "right": "left", "next": "prev", "prev": "next"}


class _Likeness:
    """How easily one variable is taken for another."""

    def __init__(self, program: Program) -> None:
        self._program = program
        self._related: set[tuple[Variable, Variable]] = set()
        for node in program.having(Role.ASSIGNMENT, Role.DECLARATOR, Role.BINARY, Role.PATTERN):
            found = program.variables.within(node)[:_MOST_RELATED]
            self._related |= {(one, other) for one in found for other in found}
        self._uses = {
            variable: {_use_of(each) for each in [*variable.reads, *variable.writes]}
            for variable in program.variables.all
        }

    def __call__(self, node: Node, other: Variable, found: Type) -> float:
        own, uses = self._program.variables.of[node], self._uses
        score = 0.3 + 2 * len(uses[own] & uses[other]) / len(uses[own] | uses[other] | {""})
        score += (own, other) in self._related
        score += own.origin.site.line == other.origin.site.line or (
            own.is_counter and other.is_counter
        )
        score += _use_of(node) in uses[other]
        # A variable that nothing reads, or nothing changes, was meant to be used somewhere.
        if not other.reads or (node in own.writes and len(other.writes) == 1):
            score *= 3
        if own.reads == [node]:
            score /= 3
        return 0 if other is own else score * self._program.fit(node, found)


def _use_of(node: Node) -> str:
    parent = node.parent
    if parent.role is Role.MEMBER:
        return parent.children[-1].text
    if parent.role is Role.ARGUMENTS:
        return parent.parent.called
    sign = "compared" if parent.operator in COMPARISONS else parent.operator
    return f"{parent.role.name} {sign} {node.is_first}"


def wrong_variables(program: Program) -> Iterator[Change]:
    likeness, variables = _Likeness(program), program.variables
    for node, own in variables.of.items():
        if own.origin.target.holds(node) or program.family(node) is Family.FUNCTION:
            continue
        is_written = node in variables.targets
        options = [
            (other, likeness(node, other, found))
            for other, found in program.in_scope(node)
            if not (is_written and other.is_constant)
        ]
        statement = node.enclosing(STATEMENTS)
        whole = statement and next((e for e in statement.children if e.holds(node)), None)
        alike = [e for e in [*own.writes, *own.reads] if whole and whole.holds(e)]
        for other, likelihood in shared(0.3 if node.is_holder or is_written else 0.55, options):
            yield program.replace(node, Code(other.name), Kind.VARIABLE, likelihood)
            if whole and whole.role is not Role.BLOCK and len(alike) > 1 and alike[0] is node:
                code = program.spliced(whole, *((each, other.name) for each in alike))
                yield program.replace(whole, code, Kind.VARIABLE, likelihood / 2)


def wrong_labels(program: Program) -> Iterator[Change]:
    rivals: dict[str, list[str]] = defaultdict(list)
    for group in program.dialect.rivals.split():
        for name in group.split("/"):
            rivals[name] += group.split("/")
    members = [each for each in program.having(Role.MEMBER) if each not in program.variables.of]
    fields = [each for each in members if each.parent.role is not Role.CALL or not each.is_first]
    fields = [each for each in fields if program.family(each.children[0]) in _HAVING_FIELDS]
    made = (node for node, each in program.variables.of.items() if each.scope.role is Role.CLASS)
    known = {each.text.rpartition(".")[2]: each for each in [*fields, *made] if each.role in PLACES}
    own = list(known.items())[:_MOST_NAMES]
    functions = {
        each.name: (program.types.declared_result(each), _arity(each))
        for each in program.having(Role.FUNCTION)[:_MOST_NAMES]
        if each.name
    }
    for node in fields:
        label = node.children[-1]
        options = {name: program.fit(node, program.types.of(each)) for name, each in own}
        options |= {_TWINS[label.text]: 3} if label.text in ("left", "right") else {}
        options |= {name: 3 for name in options if name == _TWINS.get(label.text)}
        for name, likelihood in shared(0.35, (e for e in options.items() if e[0] != label.text)):
            yield program.replace(label, Code(name), Kind.FIELD, likelihood)
    for node in [*members, *program.having(Role.CALL)]:
        label = node.children[-1] if node.role is Role.MEMBER else node.children[0]
        options = dict.fromkeys(rivals.get(label.text, ()), 1)
        if label.text in functions:
            options |= {e: 0.4 for e, shape in functions.items() if shape == functions[label.text]}
        for name, likelihood in shared(0.5, (e for e in options.items() if e[0] != label.text)):
            yield program.replace(label, Code(name), Kind.IDIOM, likelihood)


def _arity(function: Node) -> int:
    return len(parameters.children) if (parameters := function.child("parameters")) else 0
