"""The text that g++ compiles: the solution, and the code that calls it.

The calling code is a template that stands before the solution, where no macro of the solution's
can reach it. It is instantiated after it, where the solution's own headers have declared its types.
"""

import re
from dataclasses import dataclass, replace

from sandbox.languages.cpp.messages import NAME_CLASH, USAGE_MARK
from sandbox.languages.cpp.syntax import declaration
from sandbox.languages.signature import NODES, Signature
from sandbox.languages.syntax import spell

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
_WORDS = {
    **{kind: f"_ladder_{kind}" for kind in ("int", "long", "double", "bool", "char")},
    **{node: f"_ladder_{node}<Solution, {node}>::_ladder_type" for node in NODES},
    "string": "std::string",
    "array": "std::vector<{}>",
    "list": "std::vector<{}>",
}
_SOLUTION = '#include "solution.cpp"'


@dataclass(frozen=True)
class Unit:
    """`nodes` has what stands before `body`, for each node class that the solution may need.

    Only the compiler knows whether the solution defines one itself: a definition may lie in an
    `#if` that is off, or come from a macro or an alias. So its errors correct a guess.
    """

    flags: str
    nodes: dict[str, str]
    body: tuple[str, ...]

    def text(self, uses_std: bool) -> str:
        using = ["using namespace std;"] if uses_std else []
        return "\n".join([*using, *self.nodes.values(), *self.body, ""])

    def corrected(self, compiler_text: str) -> "Unit":
        errors = re.findall(r"error: (.*)", compiler_text)

        def correct(node: str) -> str:
            about_it = [error for error in errors if re.search(rf"\b{node}\b(?![*:&])", error)]
            if any(map(NAME_CLASH.search, about_it)):
                return ""
            is_missing = any("incomplete type" in error for error in errors if node in error)
            return _DEFINITIONS[node] if is_missing else self.nodes[node]

        return replace(self, nodes={node: correct(node) for node in self.nodes})


def guess_unit(code: str, signature: Signature | None) -> Unit:
    if signature is None:
        return Unit("", {}, (_SOLUTION, "auto _ladder_main = main;"))

    def guess(node: str) -> str:
        is_own = re.search(rf"\b(struct|class)\s+{node}\s*(final\s*)?[{{:]", code)
        return f"struct {node};" if is_own else _DEFINITIONS[node]

    nodes = {node: guess(node) for node in NODES if node in signature.nodes or node in code}
    types = ["Solution", *(spell(each.value_type, _WORDS) for each in signature.parameters)]
    body = (
        _caller(signature),
        *map(_node_pointer, signature.nodes),
        _SOLUTION,
        "#undef string",
        "#undef vector",
        f"_ladder_int _ladder_main() {{ _ladder_call<{', '.join(types)}>(); return 0; }}",
    )
    # The program starts at __wrap_main, which calls the method, and not at any `main` of its own.
    return Unit("-Wl,--wrap=main", nodes, body)


def _node_pointer(node: str) -> str:
    """Solution may define the node class within itself."""
    return f"""template <class S, class Node>
struct _ladder_{node} {{ using _ladder_type = Node*; }};
template <class S, class Node> requires requires {{ typename S::{node}; }}
struct _ladder_{node}<S, Node> {{ using _ladder_type = typename S::{node}*; }};"""


def _caller(signature: Signature) -> str:
    name = signature.name
    missing = f"{USAGE_MARK}There is no class Solution. Define it, with the method {name}."
    misspelt = (
        f"{USAGE_MARK}Solution has no public method `{declaration(signature)}`. "
        "Check the spelling, the types and `public:`."
    )
    return f"""class Solution;
int _ladder_main() asm("__wrap_main");
struct _ladder_method {{
    // Unoptimised, so that the method stays apart from it in a stack trace.
    template <class S, class... A>
    [[gnu::noinline, gnu::optimize("O0")]] static auto call(S& solution, A&... values)
        -> decltype(solution.{name}(values...)) {{
        return solution.{name}(values...);
    }}
}};
template <class S, class... Parameters> void _ladder_call() {{
    if constexpr (requires {{ sizeof(S); }}) {{
        using call = _ladder::call<_ladder_method, S, Parameters...>;
        static_assert(call::is_found, "{misspelt}");
        if constexpr (call::is_found) call::run();
    }} else {{
        static_assert(!__is_same(S, S), "{missing}");
    }}
}}"""
