"""A Markdown parser whose work is proportional to the length of its text."""

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore

# Text that a person wrote takes less than one step a character.
_STEPS_PER_CHARACTER = 4
_FREE_STEPS = 1000


class TooIntricateError(Exception):
    """The text nests too deeply, or would take work out of proportion to its length."""


def bounded_parser() -> MarkdownIt:
    """CommonMark. Its `parse` raises TooIntricateError."""
    parser = MarkdownIt("commonmark")
    # Each rule that scans ahead asks these chains, at every line, whether to stop.
    chains = ["paragraph", "reference", "blockquote", "list"]
    parser.block.ruler.before("table", "meter", _meter_line, {"alt": chains})
    parser.core.ruler.after("inline", "meter", _meter_links)
    return parser


def _meter_line(state: StateBlock, _line: int, _end: int, _silent: bool) -> bool:
    # Past its limit, which a list's item nears by two levels, the parser drops the text.
    if state.level + 2 >= state.md.options.maxNesting:
        raise TooIntricateError
    state.env["lines"] = state.env.get("lines", 0) + 1
    # Tokens count too, as a table fills up its short rows with cells.
    _check(state.env["lines"] + len(state.tokens), state.src)
    return False


def _meter_links(state: StateCore) -> None:
    """A reference repeats its address wherever it is used."""
    tokens = (token for block in state.tokens for token in block.children or ())
    _check(
        sum(len(str(value)) for token in tokens for value in token.attrs.values()) // 10, state.src
    )


def _check(steps: int, text: str) -> None:
    if steps > _FREE_STEPS + _STEPS_PER_CHARACTER * len(text):
        raise TooIntricateError
