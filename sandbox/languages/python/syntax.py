"""Python's names, starter code and literals, and what solutions use of versions after 3.11."""

import re
from collections.abc import Collection

from sandbox.languages.signature import ClassSignature, FunctionSignature, Method, ValueType
from sandbox.languages.syntax import TRIPLE_QUOTES, NewerFeature, Syntax, spell

_NEED_NO_IMPORT = ("functools", "heapq", "itertools", "math", "operator", "typing")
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
    "GraphNode": "Node | None",
    "RandomListNode": "Node | None",
    "void": "None",
}
_STDIN_STARTER = """\
import sys


def main() -> None:
    words = sys.stdin.read().split()


main()
"""


def _names(version: str, names: str) -> NewerFeature:
    """Each is `module.name`, however the solution reaches it."""
    signs = []
    for module, _, name in (each.rpartition(".") for each in names.split()):
        if module in _NEED_NO_IMPORT:
            signs.append(rf"NameError: name '({name})' is not defined")
        signs += [
            rf"cannot import name '({name})' from '{module}'",
            rf"'{module}'(?: object)? has no attribute '({name})'",
        ]
    return NewerFeature("`{}`", (f"Python {version}",), "|".join(signs))


def _syntax(version: str, name: str, line: str) -> NewerFeature:
    """`line` matches the line that the error quotes."""
    return NewerFeature(name, (f"Python {version}",), rf"(?m)^    {line}.*\n *\^\nSyntaxError")


class PythonSyntax(Syntax):
    reserved_words = """
        and as assert async await break class continue def del elif else except False finally for
        from global if import in is lambda None nonlocal not or pass raise return True try while
        with yield
    """
    stdin_starter = _STDIN_STARTER
    node_comments = {
        "ListNode": "# Already defined: ListNode(val=0, next=None)",
        "TreeNode": "# Already defined: TreeNode(val=0, left=None, right=None)",
        "GraphNode": "# Already defined: Node(val=0, neighbors=None), where None stands for []",
        "RandomListNode": "# Already defined: Node(val=0, next=None, random=None)",
    }
    not_code = (r"#[^\n]*", TRIPLE_QUOTES, TRIPLE_QUOTES.replace('"', "'"))
    newer_features = (
        _names(
            "3.12",
            "itertools.batched math.sumprod random.binomialvariate typing.override "
            "typing.TypeAliasType int.is_integer Fraction.is_integer",
        ),
        _names(
            "3.13",
            "math.fma copy.replace statistics.kde typing.ReadOnly typing.TypeIs "
            "warnings.deprecated os.process_cpu_count",
        ),
        _names(
            "3.14",
            "heapq.heapify_max heapq.heappush_max heapq.heappop_max heapq.heapreplace_max "
            "heapq.heappushpop_max functools.Placeholder operator.is_none operator.is_not_none",
        ),
        NewerFeature("`strict` in `{}`", ("Python 3.13",), r"(batched)\(\) takes .* arguments"),
        NewerFeature("`strict` in `{}`", ("Python 3.14",), r"(map)\(\) takes no keyword arguments"),
        _syntax("3.12", "A list of type parameters", r"\s*+(?:async +)?(?:def|class) +\w+\["),
        _syntax("3.12", "The `type` statement", r"\s*+type +\w+ *[=\[]"),
        _syntax("3.14", "A template string", r"[^\"'\n]*\bt[\"']"),
        NewerFeature(
            "A backslash, or the outer quotation mark, inside an f-string's braces",
            ("Python 3.12",),
            r"f-string expression part cannot include a backslash"
            # A quotation mark ends the string inside a brace that is closed further on.
            r"|\bf([\"'])[^\"'\n]{0,200}\{[^\"'{}\n]{0,200}\1.{0,200}\}.{0,200}\1.*\n *\^\n"
            r"SyntaxError: f-string",
        ),
    )

    def refuses_parameter(self, name: str) -> bool:
        return name == "self" or super().refuses_parameter(name)

    def function_starter(self, signature: FunctionSignature) -> str:
        return f"class Solution:\n{_empty(signature.name, signature, task=signature.task)}"

    def class_starter(self, signature: ClassSignature) -> str:
        members = [_empty("__init__", signature.constructor)]
        names = [each.name for each in signature.methods]
        members += [_empty(x.name, x, names[:at]) for at, x in enumerate(signature.methods)]
        return f"class {signature.name}:\n" + "\n".join(members)


def _empty(name: str, method: Method, earlier: Collection[str] = (), task: str = "") -> str:
    def annotation(value_type: ValueType) -> str:
        """An earlier method, such as `list`, takes the place of the type of that name."""
        text = spell(value_type, _WORDS)
        return f'"{text}"' if any(x in earlier for x in re.findall(r"\w+", text)) else text

    typed = [f"{each.name}: {annotation(each.value_type)}" for each in method.passed]
    head = f"def {name}({', '.join(['self', *typed])}) -> {annotation(method.return_type)}:"
    comment = f"        # {task}\n" if task else ""
    return f"    {head}\n{comment}        pass\n"
