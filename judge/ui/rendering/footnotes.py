"""Footnotes in Markdown: `[^name]` in the text, and `[^name]: the note` on a line of its own."""

import re
import zlib
from collections.abc import Sequence
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.footnote.index import footnote_plugin, footnote_ref

# The only ids that a text may set, so that it cannot stand in for a part of the page.
FOOTNOTE_ID = re.compile(r"fn(ref)?-\d+-\d+(:\d+)?")
_REFERENCE = re.compile(r"\[\^[^\s\]]{1,100}+\]")


def footnotes_plugin(parser: MarkdownIt) -> None:
    parser.use(footnote_plugin, inline=False)
    parser.inline.ruler.at("footnote_ref", _read_reference)
    parser.core.ruler.before("footnote_tail", "footnote_list", _complete_list)
    parser.core.ruler.after("footnote_tail", "footnote_ways_back", _drop_dead_links)
    parser.add_render_rule("footnote_caption", _number)
    parser.add_render_rule("footnote_block_open", lambda *_: '<ol class="footnotes">\n')
    parser.add_render_rule("footnote_block_close", lambda *_: "</ol>\n")


def _read_reference(state: StateInline, silent: bool) -> bool:
    """The library would search the rest of the paragraph for each bracket's end."""
    return bool(_REFERENCE.match(state.src, state.pos)) and footnote_ref(state, silent)


def _complete_list(state: StateCore) -> None:
    """The library would drop a note that nothing refers to."""
    if notes := state.env.get("footnotes"):
        for label, number in notes["refs"].items():
            if number < 0:
                notes["list"][len(notes["list"])] = {"label": label.removeprefix(":")}
        # A page may show several texts, each with a first note.
        state.env["docId"] = str(zlib.crc32(state.src.encode(errors="replace")))


def _drop_dead_links(state: StateCore) -> None:
    """A note that nothing refers to has no place to lead back to."""
    state.tokens = [
        token
        for token in state.tokens
        if token.type != "footnote_anchor"
        or "count" in state.env["footnotes"]["list"][token.meta["id"]]
    ]


def _number(_renderer: object, tokens: Sequence[Token], index: int, *_: Any) -> str:
    return str(tokens[index].meta["id"] + 1)
