"""Java's starter code."""

from sandbox.languages.signature import Signature, ValueType

_PRIMITIVES = {"bool": "boolean", "string": "String"}
_BOXED = {"int": "Integer", "char": "Character"}
_NODES = {
    "ListNode": "// Already defined: class ListNode { int val; ListNode next; }\n",
    "TreeNode": "// Already defined: class TreeNode { int val; TreeNode left; TreeNode right; }\n",
}
_STDIN = """\
import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] arguments) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        
    }
}
"""  # noqa: W293 (the caret's line is indented)


def _spell(value_type: ValueType, is_boxed: bool = False) -> str:
    if value_type.element is None:
        word = _PRIMITIVES.get(value_type.kind, value_type.kind)
        return _BOXED.get(word, word[0].upper() + word[1:]) if is_boxed else word
    if value_type.kind == "list":
        return f"List<{_spell(value_type.element, is_boxed=True)}>"
    return f"{_spell(value_type.element)}[]"


def starter_code(signature: Signature | None) -> str:
    if signature is None:
        return _STDIN
    parameters = ", ".join(
        f"{_spell(each.value_type)} {each.name}" for each in signature.parameters
    )
    return (
        "".join(_NODES[node] for node in signature.nodes)
        + "class Solution {\n"
        + f"    public {_spell(signature.return_type)} {signature.name}({parameters}) {{\n"
        + "        \n"
        + "    }\n"
        + "}\n"
    )
