"""Finds $maths$ in Markdown, tells it from prices, and writes it as MathML."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Any

from django.utils.html import escape
from latex2mathml.converter import Converter
from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

# latex2mathml takes quadratic time on some formulas.
LONGEST_FORMULA = 5000
_MOST_GROWTH_BY_MACROS = 20

# Each ends at the next mark that could open another, so nothing is scanned twice.
_INLINE = re.compile(r"\$((?:[^\\$]|\\.)++)\$", re.DOTALL)
_DISPLAYED = re.compile(r"\$\$((?:[^\\$]|\\.|\$(?!\$))++)\$\$", re.DOTALL)
_TEX = re.compile(r"\\[a-zA-Z]|(?<!\[)\^|\{")
_TWO_WORDS = re.compile(r"\b[^\W\d_]{2,}+\s++[^\W\d_]{2}")
# latex2mathml draws \not as a stroke of its own, which lands beside these signs.
_NEGATED = {"=": r"\neq", "<": r"\nless", ">": r"\ngtr"}
_NEGATION = re.compile(r"\\not\s*([=<>])")
_CLOSING_MARKS = re.compile(r"[.,;:!?)]+")

_Macro = tuple[list[str], int]


def maths_plugin(parser: MarkdownIt) -> None:
    parser.block.ruler.before("fence", "maths", _read_block)
    parser.inline.ruler.before("escape", "maths", _read_inline)
    parser.core.ruler.push("punctuation", _keep_punctuation_with_maths)
    parser.add_render_rule("maths", _render)


def _read_block(state: StateBlock, first: int, end: int, _silent: bool) -> bool:
    """From a line that starts with $$ to the next $$, if that ends its line."""
    if not state.src.startswith("$$", state.bMarks[first] + state.tShift[first]):
        return False
    lines = []
    for line in range(first, end):
        text = state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]]
        latex, mark, rest = text[2 if line == first else 0 :].partition("$$")
        lines.append(latex)
        if rest.strip():
            break
        if mark:
            token = state.push("maths", "math", 0)
            token.content, token.markup, state.line = "\n".join(lines), "$$", line + 1
            return True
    return False


def _read_inline(state: StateInline, silent: bool) -> bool:
    if state.src[state.pos] != "$":
        return False
    mark = "$$" if state.src.startswith("$$", state.pos, state.posMax) else "$"
    found = (_INLINE if mark == "$" else _DISPLAYED).match(state.src, state.pos, state.posMax)
    if found and (mark == "$$" or _is_formula(found)):
        if not silent:
            token = state.push("maths", "math", 0)
            token.content, token.markup = found[1], mark
        state.pos = found.end()
    else:
        if not silent:
            state.push("text", "", 0).content = mark
        state.pos += len(mark)
    return True


def _is_formula(found: re.Match[str]) -> bool:
    """Not so what lies between the signs in "$5 and $10", "5$, 10$" or "$5 for $n$"."""
    text, latex = found.string, found[1]
    before, after = text[found.start() - 1 : found.start()], text[found.end() : found.end() + 1]
    if _TEX.search(latex):
        return True
    if "`" in latex:
        return False
    is_tight = latex == latex.strip() and not latex.endswith("(")
    if before.isdigit() or after.isdigit():
        return is_tight and latex[0].isalpha()
    if is_tight:
        return True
    return not (after.isalpha() or after == "\\" or _TWO_WORDS.search(latex))


def _keep_punctuation_with_maths(state: StateCore) -> None:
    """Browsers may break a line after any formula, even before a full stop."""
    for block in state.tokens:
        children: list[Token] = []
        for token in block.children or ():
            follows_maths = token.type == "text" and children and children[-1].markup == "$"
            if follows_maths and (marks := _CLOSING_MARKS.match(token.content)):
                children.insert(-1, Token("html_inline", "", 0, content='<span class="unbroken">'))
                children.append(Token("html_inline", "", 0, content=f"{marks[0]}</span>"))
                token.content = token.content[marks.end() :]
            children.append(token)
        block.children = children or block.children


def _render(_renderer: object, tokens: Sequence[Token], index: int, *_: object) -> str:
    token = tokens[index]
    mathml = _as_mathml(token.content.strip(), "inline" if token.markup == "$" else "block")
    return f"<div>{mathml}</div>\n" if token.block else f"<span>{mathml}</span>"


def _as_mathml(latex: str, display: str) -> str:
    converter = Converter(display=display)
    converter.macros = _BoundedMacros(len(latex))
    if len(latex) <= LONGEST_FORMULA:
        # latex2mathml's errors share no base class.
        with suppress(Exception):
            return converter.convert(_NEGATION.sub(lambda sign: f"{_NEGATED[sign[1]]} ", latex))
    return f"<code>{escape(latex)}</code>"


class _BoundedMacros(dict[str, _Macro]):
    """A formula's own macros, a few of which could expand to any size."""

    def __init__(self, size: int) -> None:
        super().__init__()
        self._size, self._largest = size, size * _MOST_GROWTH_BY_MACROS

    def __getitem__(self, name: str) -> _Macro:
        body, arguments = macro = super().__getitem__(name)
        # An argument may be all of the formula, and is copied wherever the body names it.
        uses = Counter(number for mark, number in pairwise(body) if mark == "#")
        self._size = self._size * max(uses.values(), default=1) + len(body) + max(arguments, 1)
        if self._size > self._largest:
            raise OverflowError
        return macro

    def get(self, name: str, default: Any = None) -> Any:
        return self[name] if name in self else default  # noqa: SIM401
