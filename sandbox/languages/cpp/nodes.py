"""ListNode and TreeNode, for a solution that does not define them itself.

Only the compiler knows whether it does: a definition may lie in an `#if` that is off, or come from
a macro or an alias. So the text gives a guess, and the compiler's errors correct it.
"""

import re

from sandbox.languages.cpp.messages import NAME_CLASH
from sandbox.languages.signature import NODES, Signature

_DEFINITIONS = {
    "ListNode": """struct ListNode {
    int val; ListNode* next;
    ListNode(int val = 0, ListNode* next = nullptr) : val(val), next(next) {}
};""",
    "TreeNode": """struct TreeNode {
    int val; TreeNode* left; TreeNode* right;
    TreeNode(int val = 0, TreeNode* left = nullptr, TreeNode* right = nullptr)
        : val(val), left(left), right(right) {}
};""",
}

# What stands before the solution, by the node's name.
Declarations = dict[str, str]


def guess_declarations(code: str, signature: Signature | None) -> Declarations:
    def declaration(node: str) -> str:
        is_own = re.search(rf"\b(struct|class)\s+{node}\s*(final\s*)?[{{:]", code)
        return f"struct {node};" if is_own else _DEFINITIONS[node]

    if signature is None:
        return {}
    return {node: declaration(node) for node in NODES if node in signature.nodes or node in code}


def corrected_declarations(guess: Declarations, compiler_text: str) -> Declarations:
    errors = re.findall(r"error: (.*)", compiler_text)

    def declaration(node: str) -> str:
        about_it = [error for error in errors if re.search(rf"\b{node}\b(?![*:&])", error)]
        if any(map(NAME_CLASH.search, about_it)):
            return ""
        is_missing = any("incomplete type" in error for error in errors if node in error)
        return _DEFINITIONS[node] if is_missing else guess[node]

    return {node: declaration(node) for node in guess}
