"""The text that g++ compiles: the solution, and the code that calls it.

The calling code is a template that stands before the solution, where no macro of the solution's
can reach it. It is instantiated after it, where the solution's own headers have declared its types.
"""

from sandbox.languages.cpp.messages import USAGE_MARK
from sandbox.languages.cpp.nodes import Declarations
from sandbox.languages.cpp.starter import declaration
from sandbox.languages.signature import NODES, Signature
from sandbox.languages.spelling import spell

# The program starts at __wrap_main, which calls the method, and not at any `main` of its own.
FUNCTION_FLAG = "-Wl,--wrap=main"

_WORDS = {
    **{kind: f"_ladder_{kind}" for kind in ("int", "long", "double", "bool", "char")},
    **{node: f"_ladder_{node}<Solution, {node}>::_ladder_type" for node in NODES},
    "string": "std::string",
    "array": "std::vector<{}>",
    "list": "std::vector<{}>",
}
_SOLUTION = '#include "solution.cpp"'


def translation_unit(signature: Signature | None, uses_std: bool, nodes: Declarations) -> str:
    lines = ["using namespace std;"] if uses_std else []
    if signature is None:
        return "\n".join([*lines, _SOLUTION, "auto _ladder_main = main;", ""])
    parameters = signature.parameters
    types = ", ".join(["Solution", *(spell(each.value_type, _WORDS) for each in parameters)])
    lines += [
        *nodes.values(),
        _caller(signature),
        *map(_node_pointer, signature.nodes),
        _SOLUTION,
        "#undef string",
        "#undef vector",
        f"_ladder_int _ladder_main() {{ _ladder_call<{types}>(); return 0; }}",
    ]
    return "\n".join([*lines, ""])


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
