"""The slips that people make in control flow, and in telling one variable from another."""

import ast
from collections import defaultdict
from collections.abc import Iterator

from problems.analysis.hardening.expression_mistakes import OPERATORS, off_by_one, with_fields

_SIMPLE = (ast.Assign, ast.AugAssign, ast.Expr, ast.Return, ast.Break, ast.Continue, ast.Delete)
_ROUNDS_BEFORE_GIVING_UP = 100

# The node to replace, and the text for its place.
Edit = tuple[ast.expr | ast.stmt, str]


def statement_mistakes(node: ast.stmt) -> Iterator[Edit]:
    if isinstance(node, _SIMPLE):
        yield node, "pass"
    match node:
        case ast.Break():
            yield node, "continue"
        case ast.Continue():
            yield node, "break"
        case ast.AugAssign():
            for new in OPERATORS.get(type(node.op), ()):
                yield node, ast.unparse(with_fields(node, op=new()))
            yield node, f"{ast.unparse(node.target)} = {ast.unparse(node.value)}"
        case ast.Assign(targets=[ast.Name()], value=ast.Name() | ast.Attribute() | ast.Subscript()):
            yield from ((node.value, ast.unparse(each)) for each in off_by_one(node.value))
            yield node.value, "0"
        case ast.If():
            yield from ((node.test, text) for text in ("True", "False"))
            yield from _stopping_after(node.body[-1])
        case ast.While():
            yield from _stopping_after(node.body[-1])
        case ast.For():
            items = ast.unparse(node.iter)
            yield node.iter, f"reversed(list({items}))"
            for span in ("1:", ":-1", f":{_ROUNDS_BEFORE_GIVING_UP}"):
                yield node.iter, f"list({items})[{span}]"


def _stopping_after(last: ast.stmt) -> Iterator[Edit]:
    """Takes the first match, or goes round once. Outside a loop it does not compile."""
    if isinstance(last, ast.Assign | ast.AugAssign | ast.Expr):
        yield last, f"{ast.unparse(last)}; break"


def relatives_in(tree: ast.AST) -> dict[str, set[str]]:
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


def twin_fields_in(tree: ast.AST) -> dict[str, set[str]]:
    """For each field, those that a constructor starts alike, as two stacks or a node's links."""
    twins: dict[str, set[str]] = defaultdict(set)
    for function in ast.walk(tree):
        if isinstance(function, ast.FunctionDef) and function.name == "__init__":
            by_start = defaultdict(set)
            for field, start in _field_starts(function):
                by_start[ast.dump(start)].add(field)
            for fields in by_start.values():
                for field in fields:
                    twins[field] |= fields - {field}
    return dict(twins)


def _field_starts(constructor: ast.FunctionDef) -> Iterator[tuple[str, ast.expr]]:
    pairs: list[tuple[ast.expr, ast.expr]] = []
    for node in constructor.body:
        match node:
            case ast.Assign(targets=[ast.Tuple(elts=targets)], value=ast.Tuple(elts=values)):
                pairs += zip(targets, values, strict=False)
            case ast.Assign(targets=targets, value=value):
                pairs += ((target, value) for target in targets)
            case ast.AnnAssign(target=target, value=ast.expr() as value):
                pairs.append((target, value))
    return ((target.attr, value) for target, value in pairs if isinstance(target, ast.Attribute))


def wrong_field(node: ast.AST, twins: dict[str, set[str]]) -> Iterator[Edit]:
    if isinstance(node, ast.Attribute):
        for other in sorted(twins.get(node.attr, ())):
            yield node, ast.unparse(with_fields(node, attr=other))


def mixed_up(node: ast.AST, relatives: dict[str, set[str]]) -> Iterator[Edit]:
    """Reads a related variable in place of the right one."""
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
        yield from ((node, other) for other in sorted(relatives.get(node.id, ())))


def _names(node: ast.AST) -> set[str]:
    return {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}
