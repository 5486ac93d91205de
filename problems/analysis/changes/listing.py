"""Lists the changes that can be made to a source."""

import tree_sitter_java
import tree_sitter_javascript
import tree_sitter_python
from tree_sitter import Language, Parser

from problems.analysis.changes.change import Change, Kind, quote

_GRAMMARS = {
    "python": tree_sitter_python.language,
    "javascript": tree_sitter_javascript.language,
    "java": tree_sitter_java.language,
}
LANGUAGES = tuple(_GRAMMARS)
_MOST_CHARACTERS = 20_000
_SIGNS = {"<": "<= >", "<=": "< >=", ">": ">= <", ">=": "> <=", "==": "!=", "!=": "==", "+": "-"}
_SIGNS |= {"-": "+", "and": "or", "or": "and", "&&": "||", "||": "&&", "0": "1 -1", "1": "0 2"}


def changes_to(source: str, language: str) -> list[Change]:
    """Likeliest first. There are none to a source that is too large, or does not parse."""
    if len(source) > _MOST_CHARACTERS:
        return []
    tree = Parser(Language(_GRAMMARS[language]())).parse(source.encode("ascii", "replace"))
    waiting, changes = [] if tree.root_node.has_error else [tree.root_node], []
    while waiting:
        node = waiting.pop()
        waiting += reversed(node.children)
        start, end = node.start_byte, node.end_byte
        for new in () if node.children else _SIGNS.get(source[start:end], "").split():
            words = f"Change {quote(source[start:end])} to {quote(new)}."
            line = source.count("\n", 0, start) + 1
            changes.append(Change(line, start, end, new, Kind.OPERATOR, 1.0, words))
    return changes
