"""Mutants that do too little, and get away with it on small inputs. None would mend a program."""

import ast
from collections.abc import Iterator

_ROUNDS_BEFORE_GIVING_UP = 100
_SMALL_INFINITIES = ("1000", "10**9")

# The node to replace, and the text for its place.
Edit = tuple[ast.expr | ast.stmt, str]


def shortcuts(tree: ast.Module) -> Iterator[Edit]:
    for node in ast.walk(tree):
        match node:
            case ast.If() | ast.While():
                yield from _stopping_after(node.body[-1])
                if isinstance(node, ast.If):
                    yield from ((node.test, text) for text in ("True", "False"))
            case ast.For():
                for span in ("1:", ":-1", f":{_ROUNDS_BEFORE_GIVING_UP}"):
                    yield node.iter, f"list({ast.unparse(node.iter)})[{span}]"
                yield node.iter, f"reversed(list({ast.unparse(node.iter)}))"
            case ast.Name(id="inf") | ast.Attribute(attr="inf" | "maxsize"):
                yield from ((node, each) for each in _SMALL_INFINITIES)
            case ast.Call(func=ast.Name(id="float"), args=[ast.Constant("inf" | "-inf" as text)]):
                yield from ((node, text.replace("inf", each)) for each in _SMALL_INFINITIES)


def _stopping_after(last: ast.stmt) -> Iterator[Edit]:
    """Takes the first match, or goes round once. Outside a loop it does not compile."""
    if isinstance(last, ast.Assign | ast.AugAssign | ast.Expr):
        yield last, f"{ast.unparse(last)}; break"
