"""In Python and JavaScript, a class named like a node may have any constructor and any purpose."""

import pytest

from sandbox.execution.program import compile_program
from sandbox.execution.session import Session
from sandbox.isolation.limits import Limits
from sandbox.languages import LANGUAGES
from sandbox.languages.signature import FunctionSignature, Parameter

VALUES = {"ListNode": b"[1,0,3]", "TreeNode": b"[1,null,2,0]"}
ECHOES = {
    "python": "class Solution:\n def echo(self, node):\n  assert {}\n  return node",
    "javascript": "function echo(node) {{ require('assert')({}); return node; }}",
}
# A definition, and what must be true of the first node.
PYTHON = {
    "needs every field": (
        "class TreeNode:\n def __init__(self, val, left, right): self.size = 1",
        "node.right.size == 1",
    ),
    "takes nothing": ("class ListNode:\n def __init__(self): self.seen = []", "node.seen == []"),
    "takes the link first": (
        "class ListNode:\n __slots__ = 'val', 'next'\n"
        " def __init__(self, next, val): self.val, self.next = val, next",
        "type(node) is ListNode",
    ),
    "takes keywords": (
        "class ListNode:\n def __init__(self, *, val=0): self.val = val",
        "type(node) is ListNode",
    ),
    "is frozen": (
        "@dataclass(frozen=True)\nclass ListNode:\n val: int\n next: object",
        "type(node) is ListNode",
    ),
    "names its value otherwise": (
        "class ListNode:\n def __init__(self, data): self.data = data",
        "node.data == 1",
    ),
    "is a tuple": ("ListNode = namedtuple('ListNode', 'val next')", "node.next.val == 0"),
    "is a segment tree's": (
        "class TreeNode:\n def __init__(self, low, high): self.middle = (low + high) // 2",
        "node.right.val == 2",
    ),
    "is no class": ("TreeNode = Any", "node.val == 1"),
}
JAVASCRIPT = {
    "takes nothing": ("class TreeNode { size = 1; }", "node.right.size === 1"),
    "takes the link first": (
        "function ListNode(next, val) { this.val = val; this.next = next; }",
        "node instanceof ListNode",
    ),
    "takes an object": (
        "class ListNode { constructor({ val, next }) { this.val = val; this.next = next; } }",
        "node instanceof ListNode",
    ),
    "is frozen": (
        "class ListNode { constructor(val) { this.val = val; Object.freeze(this); } }",
        "node.next.val === 0",
    ),
    "is a factory": ("const ListNode = (val, next) => ({ val, next });", "node.val === 1"),
    "is a segment tree's": (
        "class TreeNode { constructor(items, low) { this.first = items.at(low); } }",
        "node.right.val === 2",
    ),
    "is no class": ("const TreeNode = 0;", "node.val === 1"),
}


@pytest.mark.parametrize(
    ("language", "definition", "condition"),
    [
        pytest.param(language, *pair, id=f"{language}: {name}")
        for language, table in (("python", PYTHON), ("javascript", JAVASCRIPT))
        for name, pair in table.items()
    ],
)
def test_the_input_arrives_whole(language, definition, condition):
    kind = "ListNode" if "ListNode" in definition else "TreeNode"
    source = f"{definition}\n{ECHOES[language].format(condition)}"
    signature = FunctionSignature("echo", (Parameter("node", kind),), kind)
    with Session(compile_program(LANGUAGES[language], source, signature), Limits()) as session:
        outcome = session.run(VALUES[kind] + b"\n")
    assert outcome.answer == VALUES[kind], outcome.error
