"""The slips that people make within one expression."""

import ast
from collections.abc import Iterator
from copy import copy
from typing import Any, TypeVar

_Node = TypeVar("_Node", bound=ast.AST)

_COMPARISONS: dict[type[ast.cmpop], tuple[type[ast.cmpop], ...]] = {
    ast.Lt: (ast.LtE, ast.Gt, ast.NotEq),
    ast.LtE: (ast.Lt, ast.GtE, ast.Eq),
    ast.Gt: (ast.GtE, ast.Lt, ast.NotEq),
    ast.GtE: (ast.Gt, ast.LtE, ast.Eq),
    ast.Eq: (ast.NotEq, ast.LtE, ast.GtE),
    ast.NotEq: (ast.Eq, ast.Lt, ast.Gt),
    ast.In: (ast.NotIn,),
    ast.NotIn: (ast.In,),
    ast.Is: (ast.IsNot,),
    ast.IsNot: (ast.Is,),
}
OPERATORS: dict[type[ast.operator], tuple[type[ast.operator], ...]] = {
    ast.Add: (ast.Sub,),
    ast.Sub: (ast.Add,),
    ast.Mult: (ast.Add,),
    ast.Div: (ast.FloorDiv, ast.Mult),
    ast.FloorDiv: (ast.Mod, ast.Mult),
    ast.Mod: (ast.FloorDiv,),
    ast.Pow: (ast.Mult,),
    ast.LShift: (ast.RShift,),
    ast.RShift: (ast.LShift,),
    ast.BitAnd: (ast.BitOr,),
    ast.BitOr: (ast.BitAnd, ast.BitXor),
    ast.BitXor: (ast.BitOr,),
}
_PAIRS = """
    min/max any/all popleft/pop append/appendleft bisect_left/bisect_right floor/ceil left/right
    startswith/endswith find/rfind lower/upper isalpha/isalnum nsmallest/nlargest
"""
_OPPOSITES = {a: b for pair in _PAIRS.split() for a, b in (pair.split("/"), pair.split("/")[::-1])}
# What is written in place of a call: {0} and {1} stand for its arguments.
_CALLS = {
    "sorted": ("list({0})", "sorted({0}, reverse=True)", "sorted(set({0}))"),
    "reversed": ("{0}",),
    "abs": ("{0}",),
    "set": ("list({0})",),
    "Counter": ("Counter(set({0}))",),
    "min": ("{0}", "{1}"),
    "max": ("{0}", "{1}"),
    "heappop": ("{0}.pop(0)", "{0}.pop()"),
    "heappush": ("{0}.append({1})",),
}


def with_fields(node: _Node, **fields: Any) -> _Node:
    changed = copy(node)
    vars(changed).update(fields)
    return changed


def off_by_one(node: ast.expr) -> list[ast.expr]:
    return [ast.BinOp(node, sign, ast.Constant(1)) for sign in (ast.Add(), ast.Sub())]


def expression_mistakes(node: ast.expr) -> Iterator[ast.expr]:
    match node:
        case ast.Constant(value=bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(value=int(value) | float(value)):
            yield from (ast.Constant(each) for each in (value + 1, value - 1, 0))
        case ast.Compare(ops=operators):
            for index, old in enumerate(operators):
                for new in _COMPARISONS[type(old)]:
                    yield with_fields(
                        node, ops=[*operators[:index], new(), *operators[index + 1 :]]
                    )
        case ast.BinOp():
            yield from (with_fields(node, op=new()) for new in OPERATORS.get(type(node.op), ()))
            yield from (
                each for each in (node.left, node.right) if not isinstance(each, ast.Constant)
            )
        case ast.BoolOp(values=values):
            yield with_fields(node, op=ast.Or() if isinstance(node.op, ast.And) else ast.And())
            for index in range(len(values)):
                yield with_fields(node, values=values[:index] + values[index + 1 :])
        case ast.UnaryOp():
            yield node.operand
        case ast.IfExp():
            yield from (node.body, node.orelse)
        case ast.Name(id="inf") | ast.Attribute(attr="inf") | ast.Attribute(attr="maxsize"):
            yield from (ast.Constant(each) for each in (0, 1000, 10**9))
        case ast.Name(id=name, ctx=ast.Load()) if name in _OPPOSITES:
            yield ast.Name(_OPPOSITES[name])
        case ast.Attribute(attr=name) if name in _OPPOSITES:
            yield with_fields(node, attr=_OPPOSITES[name])
        case ast.Subscript(slice=ast.Slice() as span):
            for end in ("lower", "upper"):
                for bound in off_by_one(getattr(span, end)) if getattr(span, end) else ():
                    yield with_fields(node, slice=with_fields(span, **{end: bound}))
        case ast.Call():
            yield from _call_mistakes(node)


def _call_mistakes(call: ast.Call) -> Iterator[ast.expr]:
    name = ast.unparse(call.func).rpartition(".")[2]
    arguments = [f"({ast.unparse(each)})" for each in call.args]
    if any(isinstance(each, ast.Starred) for each in call.args):
        return
    templates = _CALLS.get(name, ())
    if name == "float" and arguments in (["('inf')"], ["('-inf')"]):
        sign = "-" if "-" in arguments[0] else ""
        templates = ("0", f"{sign}1000", f"{sign}10**9")
    for template in templates:
        if template.count("{") <= len(arguments) and (name not in ("min", "max") or arguments[1:]):
            yield ast.parse(template.format(*arguments), mode="eval").body
    if name == "pop" and len(arguments) < 2:
        yield with_fields(call, args=[] if arguments else [ast.Constant(0)])
    if name == "len":
        yield from off_by_one(call)
    if name == "range":
        for index, bound in enumerate(call.args[:2]):
            for new in off_by_one(bound):
                yield with_fields(call, args=[*call.args[:index], new, *call.args[index + 1 :]])
    for index in range(len(call.keywords)):
        yield with_fields(call, keywords=call.keywords[:index] + call.keywords[index + 1 :])
