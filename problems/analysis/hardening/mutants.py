"""Mutants: copies of a Python source with one small mistake each. Nothing here runs the source."""

import ast
import difflib
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import accumulate
from random import Random
from types import CodeType

from problems.analysis.changes.change import Change, Kind, quote
from problems.analysis.changes.listing import changes_to
from problems.analysis.hardening.guides import guiding_edits
from problems.analysis.hardening.shortcuts import Edit, shortcuts

MOST_MUTANTS = 400
_MOST_GUIDES = 120
# The least likelihood at which a kind of change makes a mutant. Those that add a check, a copy or
# a statement are left out: a right program mostly stays right, and the author has to read them.
_LEAST_LIKELIHOODS = {
    Kind.COMPARISON: 0.1,
    Kind.OPERATOR: 0.1,
    Kind.NEGATION: 0.3,
    Kind.PRECEDENCE: 0.1,
    Kind.CONSTANT: 0.1,
    Kind.OFF_BY_ONE: 0.3,
    Kind.DIRECTION: 0.15,
    Kind.SWAP: 0.2,
    Kind.VARIABLE: 0.1,
    Kind.FIELD: 0.15,
    Kind.IDIOM: 0.02,
    Kind.KEYWORD: 0.2,
    Kind.ORDER: 0.3,
    Kind.DEPTH: 0.4,
    Kind.REMOVED_PART: 0.02,
    Kind.REMOVED_STATEMENT: 0.03,
}
_OF_STATEMENTS = (Kind.KEYWORD, Kind.ORDER, Kind.DEPTH, Kind.REMOVED_STATEMENT)


@dataclass(frozen=True)
class Mutant:
    """Puts `text` in place of the source's bytes from `start` to `end`.

    `summary` says what it does, where quoting the two would not.
    """

    line: int
    start: int
    end: int
    text: str
    summary: str = ""

    def apply(self, source: str) -> str:
        data = source.encode()
        return data[: self.start].decode() + self.text + data[self.end :].decode()

    def describe(self, source: str) -> str:
        old = source.encode()[self.start : self.end].decode()
        return f"line {self.line}: {self.summary or f'{quote(old)} becomes {quote(self.text)}'}"

    def diff(self, source: str) -> str:
        lines = source.split("\n"), self.apply(source).split("\n")
        return "\n".join(difflib.unified_diff(*lines, "reference", "mutant", n=1, lineterm=""))


# A mutant, and the same in brackets if it is an expression that might need them.
_Draft = tuple[Mutant, Mutant | None]


def make_mutants(source: str, prints_answer: bool = False) -> list[Mutant]:
    """Distinct and compilable, in a fixed random order, so that any first part is a fair sample.

    The source's lines end in a line feed alone. Raises SyntaxError.
    """
    with warnings.catch_warnings(action="ignore"):
        tree = ast.parse(source)
        idle = {line for each in _idle_parts(tree, prints_answer) for line in _lines_of(each)}
        drafts: list[_Draft] = [
            (_mutant_of(each, source), None)
            for each in changes_to(source, "python")
            if each.likelihood >= _LEAST_LIKELIHOODS.get(each.kind, 2)
        ]
        drafts += _drafts_of(shortcuts(tree), source)
        return _sample([each for each in drafts if each[0].line not in idle], source, MOST_MUTANTS)


def make_guides(source: str) -> list[Mutant]:
    with warnings.catch_warnings(action="ignore"):
        drafts = _drafts_of(guiding_edits(ast.parse(source)), source)
        return _sample(list(drafts), source, _MOST_GUIDES)


def _mutant_of(change: Change, source: str) -> Mutant:
    start, end = (len(source[:each].encode()) for each in (change.start, change.end))
    is_told = change.kind in _OF_STATEMENTS or not change.replacement or "\n" in change.replacement
    summary = change.description[0].lower() + change.description[1:-1] if is_told else ""
    return Mutant(change.line, start, end, change.replacement, summary)


def _drafts_of(edits: Iterable[Edit], source: str) -> Iterator[_Draft]:
    line_starts = [0, *accumulate(len(line) + 1 for line in source.encode().split(b"\n"))]
    for node, text in edits:
        start = line_starts[node.lineno - 1] + node.col_offset
        end = line_starts[(node.end_lineno or 0) - 1] + (node.end_col_offset or 0)
        mutant = Mutant(node.lineno, start, end, text)
        yield mutant, replace(mutant, text=f"({text})") if isinstance(node, ast.expr) else None


def _sample(drafts: list[_Draft], source: str, most: int) -> list[Mutant]:
    Random(0).shuffle(drafts)
    seen, mutants = {_meaning(source)}, []
    for mutant, bracketed in drafts:
        meaning = _meaning(mutant.apply(source))
        # Brackets are written only where they matter.
        if bracketed and (intended := _meaning(bracketed.apply(source))) != meaning:
            mutant, meaning = bracketed, intended
        if meaning and meaning not in seen:
            seen.add(meaning)
            mutants.append(mutant)
        if len(mutants) == most:
            break
    return mutants


def _meaning(source: str) -> object:
    """Equal for sources that compile alike; None for one that does not compile."""
    try:
        return _essence(compile(source, "mutant", "exec", dont_inherit=True))
    except SyntaxError:
        return None


def _essence(constant: object) -> object:
    if not isinstance(constant, CodeType):
        return repr(constant)
    names = constant.co_names, constant.co_varnames, constant.co_freevars
    return constant.co_code, names, tuple(map(_essence, constant.co_consts))


def _idle_parts(tree: ast.Module, prints_answer: bool) -> Iterator[ast.stmt]:
    """The statements that cannot change an answer."""
    for node in ast.walk(tree):
        match node:
            case ast.Expr(value=ast.Call(func=ast.Name(id="print")) as call):
                if not prints_answer or "stderr" in ast.unparse(call):
                    yield node
            case ast.If(test=ast.Compare(left=ast.Name(id="__name__"))) if not prints_answer:
                yield node


def _lines_of(node: ast.stmt) -> range:
    return range(node.lineno, (node.end_lineno or node.lineno) + 1)
