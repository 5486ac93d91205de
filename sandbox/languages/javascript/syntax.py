"""JavaScript's names, starter code and literals, and what solutions use of Node.js after 18."""

from sandbox.languages.signature import Signature
from sandbox.languages.syntax import SLASH_COMMENTS, NewerFeature, Syntax, spell

_TEMPLATE = r"`(?:\\.|[^`\\])*+`?"
_ITERATOR = r"\.(?:keys|values|entries|matchAll)\((?:\.\.\.)?\)"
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
_STDIN_STARTER = """\
const words = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/);

"""


def _methods(version: int, names: str, owner: str = "") -> NewerFeature:
    sign = rf"(?m)^TypeError: .*{owner}\.({names.replace(' ', '|')}) is not a function"
    return NewerFeature("`{}`", (f"Node.js {version}",), sign)


class JavaScriptSyntax(Syntax):
    reserved_words = """
        arguments await break case catch class const continue debugger default delete do else enum
        eval export extends false finally for function if implements import in instanceof interface
        let new null package private protected public return static super switch this throw true try
        typeof undefined var void while with yield
    """
    stdin_starter = _STDIN_STARTER
    node_comments = {
        "ListNode": "// Already defined: new ListNode(val = 0, next = null)",
        "TreeNode": "// Already defined: new TreeNode(val = 0, left = null, right = null)",
    }
    not_code = (SLASH_COMMENTS, _TEMPLATE)
    takes_any_space = True
    newer_features = (
        _methods(20, "toSorted toReversed toSpliced with isWellFormed toWellFormed"),
        _methods(21, "groupBy", r"\b(?:Object|Map)"),
        _methods(
            22,
            "union intersection difference symmetricDifference isSubsetOf isSupersetOf "
            "isDisjointFrom",
        ),
        _methods(22, "withResolvers fromAsync", r"\b(?:Promise|Array)"),
        _methods(
            22, "toArray take drop map filter reduce some every find forEach flatMap", _ITERATOR
        ),
        _methods(24, "escape isError f16round", r"\b(?:RegExp|Error|Math)"),
        NewerFeature("`{}`", ("Node.js 22",), r"ReferenceError: (Iterator) is not defined"),
        NewerFeature("`{}`", ("Node.js 24",), r"ReferenceError: (Float16Array) is not defined"),
        NewerFeature(
            "A `using` declaration", ("Node.js 24",), r"\busing +\w+ *=.*\n.*\n+SyntaxError"
        ),
    )

    def function_starter(self, signature: Signature) -> str:
        parameters = signature.parameters
        return (
            "/**\n"
            + "".join(f" * @param {{{spell(p.value_type, _WORDS)}}} {p.name}\n" for p in parameters)
            + f" * @return {{{spell(signature.return_type, _WORDS)}}}\n"
            + " */\n"
            + f"function {signature.name}({', '.join(each.name for each in parameters)}) {{\n"
            + "    \n"
            + "}\n"
        )
