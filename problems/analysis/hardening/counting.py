"""Has a Python source count how often each of its blocks runs, which shows the search its way."""

import ast


def with_block_counts(source: str) -> str:
    """A batch provides `_block_hits`, whose keys are the lines on which blocks start."""
    tree = ast.parse(source)
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.FunctionDef | ast.For | ast.While | ast.If):
            for block in filter(None, (node.body, getattr(node, "orelse", None))):
                block[:0] = ast.parse(f"_block_hits[{block[0].lineno}] += 1").body
    return ast.unparse(tree)
