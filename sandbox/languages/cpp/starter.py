"""C++'s starter code, and its spelling of the signature's types."""

from sandbox.languages.signature import Parameter, Signature
from sandbox.languages.spelling import spell

WORDS = {
    "int": "int",
    "long": "long long",
    "double": "double",
    "bool": "bool",
    "char": "char",
    "string": "string",
    "array": "vector<{}>",
    "list": "vector<{}>",
    "ListNode": "ListNode*",
    "TreeNode": "TreeNode*",
}
_NODES = {
    "ListNode": "// Already defined: struct ListNode { int val; ListNode* next; };\n",
    "TreeNode": "// Already defined: struct TreeNode { int val; TreeNode *left, *right; };\n",
}
_STDIN = "#include <bits/stdc++.h>\nusing namespace std;\n\nint main() {\n    \n}\n"


def _declare(parameter: Parameter) -> str:
    reference = "&" if parameter.value_type.element else ""
    return f"{spell(parameter.value_type, WORDS)}{reference} {parameter.name}"


def declaration(signature: Signature) -> str:
    parameters = ", ".join(map(_declare, signature.parameters))
    return f"{spell(signature.return_type, WORDS)} {signature.name}({parameters})"


def starter_code(signature: Signature | None) -> str:
    if signature is None:
        return _STDIN
    return (
        "".join(_NODES[node] for node in signature.nodes)
        + f"class Solution {{\npublic:\n    {declaration(signature)} {{\n        \n    }}\n}};\n"
    )
