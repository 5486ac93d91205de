"""Python's starter code."""

from sandbox.languages.signature import Signature
from sandbox.languages.spelling import spell

_WORDS = {
    "int": "int",
    "long": "int",
    "double": "float",
    "bool": "bool",
    "char": "str",
    "string": "str",
    "array": "list[{}]",
    "list": "list[{}]",
    "ListNode": "ListNode | None",
    "TreeNode": "TreeNode | None",
}
_NODES = {
    "ListNode": "# Already defined: ListNode(val=0, next=None)\n",
    "TreeNode": "# Already defined: TreeNode(val=0, left=None, right=None)\n",
}
_STDIN = """\
import sys


def main() -> None:
    words = sys.stdin.read().split()


main()
"""


def starter_code(signature: Signature | None) -> str:
    if signature is None:
        return _STDIN
    parameters = [f"{each.name}: {spell(each.value_type, _WORDS)}" for each in signature.parameters]
    returns = spell(signature.return_type, _WORDS)
    return (
        "".join(_NODES[node] for node in signature.nodes)
        + "class Solution:\n"
        + f"    def {signature.name}({', '.join(['self', *parameters])}) -> {returns}:\n"
        + "        pass\n"
    )
