"""A rough reading of C++ source, good for choosing which way of compiling it to try first."""

import re

_COMMENT_OR_TEXT = re.compile(r"""//.*|/\*[\s\S]*?(?:\*/|\Z)|"(?:\\.|[^"\\\n])*+"?|'\\?.'""")
_DIRECTIVE = re.compile(r"(?m)^[ \t]*+#(?:.*\\\n)*+.*")
_BRACE_OR_FUNCTION = re.compile(
    r"(?P<namespace>\bnamespace\b[\w\s:]{0,80}+\{)|[{}]|(?<=[\w>])&?\s++&?(?P<function>\w++)\s*+\("
)


def without_comments(source: str) -> str:
    """Literals go too, but for the names of headers."""
    return _COMMENT_OR_TEXT.sub(lambda found: found[0] if found[0].endswith('.h"') else " ", source)


def free_functions(code: str) -> set[str]:
    """The names of the functions that are declared outside every class."""
    names = set()
    depth = 0
    for found in _BRACE_OR_FUNCTION.finditer(_DIRECTIVE.sub("", code)):
        if found[0] == "{":
            depth += 1
        elif found[0] == "}":
            depth = max(0, depth - 1)
        elif found["function"] and depth == 0:
            names.add(found["function"])
    return names
