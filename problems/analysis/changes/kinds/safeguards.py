"""The checks that could be missing before a piece of code: bounds, null, emptiness, visited."""

from collections.abc import Iterator
from itertools import combinations, product
from typing import NamedTuple

from problems.analysis.changes.kinds.constants import whole_number
from problems.analysis.changes.kinds.material import distinct, nearest, shared
from problems.analysis.changes.kinds.operators import negated
from problems.analysis.changes.kinds.terms import first_value
from problems.analysis.changes.languages.dialect import Family
from problems.analysis.changes.program import Program
from problems.analysis.changes.reading.inference import CONNECTIVES, ORDERINGS
from problems.analysis.changes.reading.variables import Variable
from problems.analysis.changes.tree import PLACES, Node, Role
from problems.analysis.changes.writing.templates import Code, Piece

_MOST_PARTS = 60
_MOST_BORROWED = 6
_MOST_COMPARED = 4
_TAKING = ("pop", "peek", "poll", "shift", "heappop", "getLast", "getFirst", "remove")


class Check(NamedTuple):
    """A condition under which code is safe to run, and its opposite."""

    holds: Code
    fails: Code


Scored = Iterator[tuple[Check, float]]


class Safeguards:
    def __init__(self, program: Program) -> None:
        self._program = program
        tests = (each for each in program.values if program.is_condition(each))
        self.tests = distinct(
            each
            for each in tests
            if each.operator not in CONNECTIVES and each.role not in (Role.BRACKETS, Role.TRUTH)
        )
        comparisons = [each for each in program.having(Role.BINARY) if each.operator in ORDERINGS]
        limits = [each.children[-1] for each in comparisons]
        limits += [
            e.arguments[-1]
            for e in program.having(Role.CALL)
            if e.called == "range" and e.arguments
        ]
        sizes = [
            e.origin.target
            for e in program.variables.all
            if any(_is_size(value) for value in e.values)
        ]
        names = [each for each in limits if each.role is Role.NAME]
        names += [name for each in sizes for name in each.walk() if name.role is Role.NAME]
        self._limits = {each.text for each in names}
        # The tables of truth values, as they are indexed: `seen[row][column]`.
        self._marks = distinct(
            each.children[0]
            for each in program.having(Role.ASSIGNMENT)
            if each.children[0].role is Role.INDEX and each.children[-1].role is Role.TRUTH
        )

    def of(self, node: Node, place: Node) -> list[tuple[Check, float]]:
        """Those for `node` that can be written at `place`, each with a score of at most 1."""
        found: dict[Check, float] = {}
        parts = [each for each in node.walk() if each.role in (*PLACES, Role.CALL)][:_MOST_PARTS]
        parts = [e for e in parts if not (e.parent.role is Role.CALL and e.is_first)]
        parts = [
            each
            for each in parts
            if self._program.variables.can_move(each, place)
            and not any(node.holds(v.origin.target) for v in self._program.variables.within(each))
        ]
        scope = [each for each, _ in self._program.in_scope(place)]
        checks = [check for part in parts for check in self._against_crashes(part, scope)]
        for check, score in [*checks, *self._against_repeats(parts, scope, place)]:
            found[check] = max(score, found.get(check, 0))
        return list(found.items())

    def borrowed(self, place: Node) -> list[tuple[Check, float]]:
        """The program's other conditions, either way round."""
        program = self._program
        found = []
        for test in nearest(program, self.tests, place, _MOST_BORROWED):
            if not place.holds(test):
                check = Check(program.write("A", test), negated(program, test))
                found += [(check, 1.0), (Check(check.fails, check.holds), 0.5)]
        return shared(0.6, found)

    def _written(self, holds: str, fails: str, *pieces: Piece) -> Check:
        return Check(self._program.write(holds, *pieces), self._program.write(fails, *pieces))

    def _said(
        self, holds: str, fails: str, subject: Node | Variable, *pieces: Piece
    ) -> list[Check]:
        said = (self._program.say(each, subject, *pieces) for each in (holds, fails))
        return [Check(*pair) for pair in zip(*said, strict=True)]

    def _against_crashes(self, node: Node, scope: list[Variable]) -> Scored:
        program, parent = self._program, node.parent
        family = program.family(node)
        if node.role is Role.CALL:
            holder = (
                node.arguments[0] if "heap" in node.called and node.arguments else node.receiver
            )
            if holder and node.called.startswith(_TAKING):
                yield from ((each, 1) for each in self._said("filled", "empty", holder))
            if holder and node.called in ("charAt", "get") and node.arguments:
                yield from self._in_bounds(holder, node.arguments[0], scope)
        elif family is Family.OBJECT and parent.role is not Role.CALL:
            score = 1 if parent.role in (Role.MEMBER, Role.ARGUMENTS) else 0.3
            yield from ((each, score) for each in self._said("present", "absent", node))
        if node.role is Role.INDEX and node.children[-1].role is not Role.SLICE:
            yield from self._in_bounds(node.children[0], node.children[-1], scope)
        if family is Family.NUMBER and node.role is not Role.CALL:
            is_divisor = parent.operator in ("/", "//", "%") and not node.is_first
            yield self._written("A != 0", "A == 0", node), 0.6 if is_divisor else 0.05
            yield self._written("A > 0", "A <= 0", node), 0.12
            yield self._written("A >= 0", "A < 0", node), 0.1
            yield self._written("A != -1", "A == -1", node), 0.04

    def _in_bounds(self, whole: Node, index: Node, scope: list[Variable]) -> Scored:
        program = self._program
        if program.family(whole) is Family.MAP:
            yield from ((each, 1) for each in self._said("has", "lacks", whole, index))
            return
        if whole_number(index) is not None or whole.text in index.text:
            yield from ((each, 1) for each in self._said("filled", "empty", whole))
            return
        if index.operator == "-" and index.role is Role.BINARY:
            if index.children[-1].text == "1":
                yield self._written("A > 0", "A == 0", index.children[0]), 1
                if (counter := program.variables.of.get(index.children[0])) and counter.is_counter:
                    start = first_value(counter)
                    yield self._written("A > B", "A == B", index.children[0], start), 1
            else:
                yield self._written("A >= B", "A < B", *index.children), 1
        elif index.operator != "+":
            yield self._written("A >= 0", "A < 0", index), 0.6
        limits = [(each, 1.0) for each in program.say("size", whole)]
        limits += [
            (Code(e.name), 0.6)
            for e in scope
            if e.name in self._limits and e.name != index.text
            if program.types.of_variable(e).family in (Family.NUMBER, Family.UNKNOWN)
        ]
        for limit, score in shared(0.4 if index.operator == "-" else 1.5, limits):
            yield self._written("A < B", "A >= B", index, limit), min(1, score)
            if index.role is Role.NAME:
                yield self._written("A >= 0 and A < B", "A < 0 or A >= B", index, limit), score / 6

    def _against_repeats(self, parts: list[Node], scope: list[Variable], place: Node) -> Scored:
        program = self._program
        keys = distinct(
            each
            for each in parts
            if each.role is not Role.CALL and each.parent.role is not Role.CALL
            if program.family(each) not in (Family.SET, Family.MAP, Family.SEQUENCE)
            if not each.is_holder
        )[:_MOST_COMPARED]
        for variable in scope:
            found = program.types.of_variable(variable)
            if found.family in (Family.SET, Family.MAP):
                calls = (e.parent.parent for e in variable.reads if e.parent.role is Role.MEMBER)
                added = [e.arguments[0] for e in calls if e.arguments]
                added = [e for e in added if program.variables.can_move(e, place)]
                scored = [(e, 2.0) for e in distinct(added)] + [
                    (e, program.fit(e, found.key)) for e in keys
                ]
                for key, score in shared(1, scored):
                    for check in self._said("lacks", "has", variable, key):
                        yield check, score
                        yield Check(check.fails, check.holds), score / 3
        for mark in nearest(program, self._marks, place, 2):
            yield self._written("not A", "A", mark), 0.8
        tables = distinct(e.children[0] for e in self._marks if e.children[0].role is Role.NAME)
        for table, key in product(nearest(program, tables, place, 2), keys):
            if program.fit_type(program.types.number, program.types.of(key)) > 0.1:
                yield self._written("not A[B]", "A[B]", table, key), 0.3
                yield self._written("A[B]", "not A[B]", table, key), 0.2
        for one, other in combinations(keys, 2):
            if sureness := program.fit(one, program.types.of(other)):
                yield self._written("A != B", "A == B", one, other), 0.12 * sureness
                if Family.OBJECT not in (program.family(one), program.family(other)):
                    yield self._written("A < B", "A >= B", one, other), 0.06 * sureness
                    yield self._written("A > B", "A <= B", one, other), 0.06 * sureness


def _is_size(node: Node) -> bool:
    return (node.called or node.text.rpartition(".")[2]) in ("len", "length", "size")
