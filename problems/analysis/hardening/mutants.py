"""Mutants: copies of a Python source with one small mistake each. Nothing here runs the source."""

import ast
import difflib
import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import accumulate
from random import Random
from types import CodeType

from problems.analysis.hardening.expression_mistakes import expression_mistakes
from problems.analysis.hardening.guides import guiding_edits
from problems.analysis.hardening.statement_mistakes import (
    Edit,
    mixed_up,
    relatives_in,
    statement_mistakes,
    twin_fields_in,
    wrong_field,
)

MOST_MUTANTS = 400
_MOST_GUIDES = 120
_QUOTED_CHARACTERS = 60


@dataclass(frozen=True)
class Mutant:
    """Puts `text` in place of the source's bytes from `start` to `end`."""

    line: int
    start: int
    end: int
    text: str

    def apply(self, source: str) -> str:
        data = source.encode()
        return data[: self.start].decode() + self.text + data[self.end :].decode()

    def describe(self, source: str) -> str:
        old = source.encode()[self.start : self.end].decode()
        return f"line {self.line}: {_quote(old)} becomes {_quote(self.text)}"

    def diff(self, source: str) -> str:
        lines = source.split("\n"), self.apply(source).split("\n")
        return "\n".join(difflib.unified_diff(*lines, "reference", "mutant", n=1, lineterm=""))


def _quote(code: str) -> str:
    code = " ".join(code.split())
    return f"`{code}`" if len(code) <= _QUOTED_CHARACTERS else f"`{code[:_QUOTED_CHARACTERS]}…`"


def make_mutants(source: str) -> list[Mutant]:
    """Distinct and compilable, in a fixed random order, so that any first part is a fair sample.

    The source's lines end in a line feed alone. Raises SyntaxError.
    """
    return _make(source, _edits, MOST_MUTANTS)


def make_guides(source: str) -> list[Mutant]:
    return _make(source, guiding_edits, _MOST_GUIDES)


def _make(source: str, find: Callable[[ast.Module], Iterator[Edit]], most: int) -> list[Mutant]:
    with warnings.catch_warnings(action="ignore"):
        tree = ast.parse(source)
        line_starts = [0, *accumulate(len(line) + 1 for line in source.encode().split(b"\n"))]
        edits = list(find(tree))
        Random(0).shuffle(edits)
        seen, mutants = {_meaning(source)}, []
        for node, text in edits:
            start = line_starts[node.lineno - 1] + node.col_offset
            end = line_starts[(node.end_lineno or 0) - 1] + (node.end_col_offset or 0)
            mutant = Mutant(node.lineno, start, end, text)
            meaning = _meaning(mutant.apply(source))
            if isinstance(node, ast.expr):
                # Brackets are written only where they matter.
                bracketed = Mutant(node.lineno, start, end, f"({text})")
                if (intended := _meaning(bracketed.apply(source))) != meaning:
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


def _edits(tree: ast.Module) -> Iterator[Edit]:
    relatives, twins = relatives_in(tree), twin_fields_in(tree)
    for node in _working_parts(tree):
        if isinstance(node, ast.stmt):
            yield from statement_mistakes(node)
        elif isinstance(node, ast.expr):
            yield from ((node, ast.unparse(each)) for each in expression_mistakes(node))
            yield from mixed_up(node, relatives)
            yield from wrong_field(node, twins)
        elif isinstance(node, ast.comprehension):
            yield from ((condition, "True") for condition in node.ifs)


def _working_parts(node: ast.AST) -> Iterator[ast.AST]:
    """Leaves out what cannot change an answer, and f-strings, whose positions are unreliable."""
    match node:
        case ast.Expr(value=ast.Constant() | ast.Call(func=ast.Name(id="print"))):
            return
        case ast.If(test=ast.Compare(left=ast.Name(id="__name__"))):
            return
        case ast.JoinedStr() | ast.Assert() | ast.Raise():
            return
    yield node
    for name, value in ast.iter_fields(node):
        if name not in ("annotation", "returns"):
            for child in value if isinstance(value, list) else [value]:
                if isinstance(child, ast.AST):
                    yield from _working_parts(child)
