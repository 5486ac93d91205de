"""The text that g++ compiles: the solution, and the code that calls it.

The calling code is a template that stands before the solution, where no macro of the solution's
can reach it. It is instantiated by one line after it.
"""

import re

from sandbox.languages.cpp.starter import WORDS, declaration
from sandbox.languages.spelling import spell
from sandbox.signature import NODES, Signature

USAGE_MARK = "usage: "

_QUALIFIED = {**WORDS, "string": "std::string", "array": "std::vector<{}>"}
_QUALIFIED["list"] = _QUALIFIED["array"]
_COMMENT_OR_TEXT = re.compile(r"""//.*|/\*[\s\S]*?(?:\*/|\Z)|"(?:\\.|[^"\\\n])*"?|'\\?.'""")
_NODE_DEFINITIONS = {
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


def translation_unit(source: str, signature: Signature | None, uses_std: bool) -> str:
    before = ["using namespace std;"] if uses_std else []
    after = "auto _ladder_main = main;"
    if signature:
        code = _COMMENT_OR_TEXT.sub(" ", source)
        for node in NODES:
            is_own = re.search(rf"\b(struct|class)\s+{node}\s*(final\s*)?[{{:]", code)
            if node in signature.nodes or node in code:
                before.append(f"struct {node};" if is_own else _NODE_DEFINITIONS[node])
        before.append(_caller(signature))
        after = "_ladder_entry _ladder_function = _ladder_call<>;"
    return "\n".join([*before, '#include "solution.cpp"', after, ""])


def _caller(signature: Signature) -> str:
    name = signature.name
    types = ", ".join(["S", *(spell(each.value_type, _QUALIFIED) for each in signature.parameters)])
    missing = f"{USAGE_MARK}There is no class Solution. Define it, with the method {name}."
    misspelt = (
        f"{USAGE_MARK}Solution has no public method `{declaration(signature)}`. "
        "Check the spelling, the types and `public:`."
    )
    return f"""class Solution;
struct _ladder_method {{
    // Unoptimised, so that the method stays apart from it in a stack trace.
    template <class S, class... A>
    [[gnu::noinline, gnu::optimize("O0")]] static auto call(S& solution, A&... values)
        -> decltype(solution.{name}(values...)) {{
        return solution.{name}(values...);
    }}
}};
template <class S = Solution> void _ladder_call() {{
    if constexpr (requires {{ sizeof(S); }}) {{
        constexpr bool is_found = _ladder::call<_ladder_method, {types}>::is_found;
        static_assert(is_found, "{misspelt}");
        if constexpr (is_found) _ladder::call<_ladder_method, {types}>::run();
    }} else {{
        static_assert(!std::is_same_v<S, S>, "{missing}");
    }}
}}"""
