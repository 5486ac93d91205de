"""Mutants that go wrong only in a special case, as people's shortcuts do.

They steer the search and the choice of cases. They are not scored, since for many of them the
special case cannot arise.
"""

import ast
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations

from problems.analysis.hardening.shortcuts import Edit


def guiding_edits(tree: ast.Module) -> Iterator[Edit]:
    relatives = _relatives_in(tree)
    for node in ast.walk(tree):
        if isinstance(node, ast.Assign | ast.AugAssign | ast.Expr) and _is_update(node):
            yield from _skipped_sometimes(node, relatives)
            yield from _done_for_a_relative_too(node, relatives)
        elif isinstance(node, ast.Return) and node.value:
            for guard in _special_cases(node, relatives):
                yield node.value, f"0 if {guard} else {ast.unparse(node.value)}"


def _is_update(node: ast.Assign | ast.AugAssign | ast.Expr) -> bool:
    """Whether it changes something that exists, so that leaving it out is no crash."""
    if isinstance(node, ast.Assign):
        target = node.targets[0]
        return not isinstance(target, ast.Name | ast.Tuple) or ast.unparse(target) in _reads(node)
    return not isinstance(node.value, ast.Constant) or isinstance(node, ast.AugAssign)


def _reads(node: ast.AST) -> list[str]:
    """The plain values that it reads: variables, fields and items, but not what holds them."""
    match node:
        case ast.Name(ctx=ast.Load()) | ast.Attribute(ctx=ast.Load()):
            return [ast.unparse(node)]
        case ast.Subscript():
            is_item = isinstance(node.ctx, ast.Load) and not isinstance(node.slice, ast.Slice)
            return [ast.unparse(node)] * is_item + _reads(node.slice)
    children = node.args if isinstance(node, ast.Call) else ast.iter_child_nodes(node)
    return list(dict.fromkeys(read for child in children for read in _reads(child)))


def _special_cases(node: ast.stmt, relatives: dict[str, set[str]]) -> Iterator[str]:
    reads = _reads(node)
    for read in reads:
        yield from (f"{read} {sign} 0" for sign in ("<", "=="))
        for relative in sorted(relatives.get(read, ())):
            yield from (f"{read} {sign} {relative}" for sign in ("<", "=="))
    for one, other in combinations(reads, 2):
        yield f"{one} == {other}"
        yield f"{one} < 0 < {other}"
        yield f"{other} < 0 < {one}"


def _skipped_sometimes(node: ast.stmt, relatives: dict[str, set[str]]) -> Iterator[Edit]:
    for guard in _special_cases(node, relatives):
        yield node, f"if not ({guard}): {ast.unparse(node)}"


def _done_for_a_relative_too(node: ast.stmt, relatives: dict[str, set[str]]) -> Iterator[Edit]:
    text = ast.unparse(node)
    twin = ast.parse(text)
    for name in ast.walk(twin):
        if isinstance(name, ast.Name) and name.id in _reads(node):
            own = name.id
            for relative in sorted(relatives.get(own, ())):
                name.id = relative
                yield node, f"{text}; {ast.unparse(twin)}"
            name.id = own


def _relatives_in(tree: ast.AST) -> dict[str, set[str]]:
    """For each variable, those that it is made from or that are made from it: the easily mixed."""
    pairs: list[tuple[set[str], set[str]]] = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Assign):
            for target in node.targets:
                if isinstance(target, ast.Name | ast.Tuple):
                    pairs.append((_names(target), _names(node.value) | _names(target)))
        elif isinstance(node, ast.For):
            pairs.append((_names(node.target), _names(node.iter) | _names(node.target)))
        elif isinstance(node, ast.arguments):
            parameters = {each.arg for each in node.args} - {"self"}
            pairs.append((parameters, parameters))
    variables = {name for made, _ in pairs for name in made} - {"self"}
    relatives: dict[str, set[str]] = defaultdict(set)
    for made, sources in pairs:
        for name in made & variables:
            for source in (sources & variables) - {name}:
                relatives[name].add(source)
                relatives[source].add(name)
    return dict(relatives)


def _names(node: ast.AST) -> set[str]:
    return {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}
