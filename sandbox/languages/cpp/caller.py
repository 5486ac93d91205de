"""The code that calls a solution.

It is a template that stands before the solution, where no macro of the solution's can reach it.
It is instantiated after it, where the solution's own headers have declared its types.
"""

from collections.abc import Iterator

from sandbox.languages.cpp.messages import USAGE_MARK
from sandbox.languages.cpp.syntax import declaration, is_macro
from sandbox.languages.signature import (
    COPIED_NODES,
    VOID,
    ClassSignature,
    FunctionSignature,
    Method,
    Signature,
    class_of,
)
from sandbox.languages.syntax import spell

_WORDS = {
    **{kind: f"_ladder_{kind}" for kind in ("int", "long", "double", "bool", "char")},
    "string": "std::string",
    "array": "std::vector<{}>",
    "list": "std::vector<{}>",
}
_SOLUTION = Method("Solution", (), VOID)


def around_solution(signature: Signature) -> tuple[str, str]:
    """What stands before the solution, and what after it."""
    callables = (
        signature.callables if isinstance(signature, ClassSignature) else (_SOLUTION, signature)
    )
    owner = callables[0].name
    words = _WORDS | {
        node: f"_ladder_{node}<::{owner}, {class_of(node)}>::_ladder_type"
        for node in signature.nodes
    }
    types = [
        f"_ladder::types<{', '.join(spell(each.value_type, words) for each in method.passed)}>"
        for method in callables
    ]
    before = [
        *(f"#undef {each.name}" for each in callables if is_macro(each.name)),
        f"class {owner};",
        'int _ladder_main() asm("__wrap_main");',
        *map(_node_pointer, signature.nodes),
        *(_adapter(index, each, signature) for index, each in enumerate(callables)),
        _dispatcher(callables, signature),
    ]
    after = f"""#undef string
#undef vector
_ladder_int _ladder_main() {{ _ladder_call<::{owner}, {", ".join(types)}>(); return 0; }}"""
    return "\n".join(before), after


def _node_pointer(node: str) -> str:
    """The solution's class may define the node class within itself."""
    name = class_of(node)
    return f"""template <class S, class N>
struct _ladder_{node} {{ using _ladder_type = N*; }};
template <class S, class N> requires requires {{ typename S::{name}; }}
struct _ladder_{node}<S, N> {{ using _ladder_type = typename S::{name}*; }};"""


def _adapter(index: int, method: Method, signature: Signature) -> str:
    """`call` finds the method. `run` reads its arguments, calls it, and writes its result."""
    target = f"solution->{method.name}(values...)" if index else "solution = new S(values...)"
    passed = [place for place, each in enumerate(method.parameters) if not each.cycle_of]
    call = f"call(solution{''.join(f', a{place}' for place in passed)})"
    write = _write_result(method, call)
    wrong_type = (
        f"The return type is not that of the starter code: `{declaration(method, signature)}`."
    )
    return f"""struct _ladder_method{index} {{
    // Unoptimised, so that the method stays apart from it in a stack trace.
    template <class S, class... A>
    [[gnu::noinline, gnu::optimize("O0")]] static auto call(S*& solution, A&... values)
        -> decltype({target}) {{
        _ladder::Timed timed;
        return {target};
    }}
    template <class S{"".join(f", class A{place}" for place in passed)}>
    static void run(S*& solution) {{
        {" ".join(_read_arguments(method))}
        if constexpr (requires {{ {write}; }}) {write};
        else _ladder::refuse("{wrong_type}");
    }}
}};"""


def _read_arguments(method: Method) -> Iterator[str]:
    """The one at place 2 is `a2`, of the type `A2`."""
    names = [each.name for each in method.parameters]
    for place, each in enumerate(method.parameters):
        value, kind = f"a{place}", f"A{place}"
        if each.cycle_of:
            yield f"_ladder::read_cycle_of({names.index(each.cycle_of)});"
        elif each.node_of:
            yield f"{kind} {value} = ({kind})_ladder::read_node_of({names.index(each.node_of)});"
        elif each.type in COPIED_NODES:
            yield f"{kind} {value}; _ladder::read_original<_ladder::{each.type}>({value});"
        else:
            yield f"{kind}& {value} = _ladder::argument<{kind}>();"
            continue
        yield "_ladder::end_argument();"


def _write_result(method: Method, call: str) -> str:
    names = [each.name for each in method.parameters]
    if isinstance(method, FunctionSignature) and method.result:
        changed = f"a{names.index(method.result)}"
        if method.returns == VOID:
            return f"(void){call}, _ladder::write({changed})"
        return f'_ladder::write_first({changed}, {call}, "{method.name}", "{method.result}")'
    if isinstance(method, FunctionSignature) and method.node_of:
        return f'_ladder::write_node_of({call}, {names.index(method.node_of)}, "{method.node_of}")'
    if method.returns in COPIED_NODES:
        return f"_ladder::write_copy<_ladder::{method.returns}>({call})"
    return call if method.returns == VOID else f"_ladder::write(*new auto({call}))"


def _dispatcher(callables: tuple[Method, ...], signature: Signature) -> str:
    entry = "call_class" if isinstance(signature, ClassSignature) else "call_function"
    owner, places = callables[0].name, range(len(callables))
    methods = ", ".join(each.name for each in callables[1:])
    missing = (
        f"{USAGE_MARK}There is no class {owner}. "
        f"Define it, with the method{'s' * (len(callables) > 2)} {methods}."
    )
    checks = "\n".join(
        f"using C{place} = _ladder::call<_ladder_method{place}, S, T{place}>;\n"
        f'static_assert(C{place}::is_found, "{USAGE_MARK}{owner} has no public '
        f"{'method' if place else 'constructor'} `{declaration(each, signature)}`. "
        'Check the spelling, the types and `public:`.");'
        for place, each in enumerate(callables)
    )
    table = ", ".join(f'{{"{x.listed_as}", C{place}::run}}' for place, x in enumerate(callables))
    return f"""template <class S{"".join(f", class T{place}" for place in places)}>
void _ladder_call() {{
    if constexpr (requires {{ sizeof(S); }}) {{
        {checks}
        if constexpr ({" && ".join(f"C{place}::is_found" for place in places)}) {{
            const _ladder::Callable callables[] = {{{table}}};
            _ladder::{entry}(callables);
        }}
    }} else {{
        static_assert(!__is_same(S, S), "{missing}");
    }}
}}"""
