"""JavaScript's starter code."""

from sandbox.languages.signature import Signature
from sandbox.languages.spelling import spell

_WORDS = {
    "int": "number",
    "long": "number",
    "double": "number",
    "bool": "boolean",
    "char": "string",
    "string": "string",
    "array": "{}[]",
    "list": "{}[]",
    "ListNode": "ListNode",
    "TreeNode": "TreeNode",
}
_NODES = {
    "ListNode": "// Already defined: new ListNode(val = 0, next = null)\n",
    "TreeNode": "// Already defined: new TreeNode(val = 0, left = null, right = null)\n",
}
_STDIN = """\
const words = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/);

"""


def starter_code(signature: Signature | None) -> str:
    if signature is None:
        return _STDIN
    parameters = signature.parameters
    return (
        "".join(_NODES[node] for node in signature.nodes)
        + "/**\n"
        + "".join(f" * @param {{{spell(p.value_type, _WORDS)}}} {p.name}\n" for p in parameters)
        + f" * @return {{{spell(signature.return_type, _WORDS)}}}\n"
        + " */\n"
        + f"function {signature.name}({', '.join(each.name for each in parameters)}) {{\n"
        + "    \n"
        + "}\n"
    )
