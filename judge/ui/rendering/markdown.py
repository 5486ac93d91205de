"""Authors' Markdown, with $maths$ and footnotes, as safe HTML, in time linear in its length."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe
from markdown_it.token import Token

from judge.ui.rendering.cleaning import cleaned
from judge.ui.rendering.code import coloured
from judge.ui.rendering.footnotes import footnotes_plugin
from judge.ui.rendering.maths import maths_plugin
from problems.formats.kattis.pictures import picture_name
from problems.lessons.markdown_parser import TooIntricateError, bounded_parser

# Some of Pygments' other lexers take exponential time, and these quadratic time.
_COLOURED = """bash c c# c++ cpp cs csharp go java javascript js json kotlin py python python3 rust
    sh shell sql ts typescript yaml"""
_LONGEST_COLOURED = 4000
_AS_TYPED = "<p><em>Shown as typed, as it is too deeply nested or too intricate to format.</em></p>"

_Env = dict[str, Any]


def _code(code: str, language: str, _attributes: str) -> str:
    is_coloured = language.lower() in _COLOURED.split() and len(code) <= _LONGEST_COLOURED
    return coloured(code, language) if is_coloured else ""


def _image(_renderer: object, tokens: Sequence[Token], index: int, _: object, env: _Env) -> str:
    """One from elsewhere is a link: showing it would tell another site who reads the page."""
    image = tokens[index]
    address, text = str(image.attrs["src"]), escape(image.content or "Image")
    if picture_name(address) in env["pictures"]:
        return f'<img src="{escape(address)}" alt="{text}">'
    if address.startswith(("http://", "https://")):
        return f'<a href="{escape(address)}">{text}</a>'
    return f"<em>{text}</em>"


_PARSER = bounded_parser().enable(["table", "strikethrough"])
_PARSER.use(maths_plugin).use(footnotes_plugin)
_PARSER.options["highlight"] = _code
_PARSER.add_render_rule("image", _image)


@lru_cache(maxsize=512)
def render_markdown(text: str) -> SafeString:
    env: _Env = {"pictures": {}}
    return _render(_parse(text, env), env)


@lru_cache(maxsize=512)
def render_line(text: str) -> SafeString:
    """It has no blocks, so that `> 5` is no quotation and `-` no list."""
    env: _Env = {"pictures": {}}
    return _render(_PARSER.parseInline(text, env), env)


@lru_cache(maxsize=512)
def render_statement(
    text: str, problem_address: str = "", picture_names: tuple[str, ...] = ()
) -> tuple[SafeString, SafeString]:
    """What goes before the examples, and what after: the Constraints onward, and the footnotes."""
    env = {"pictures": {name: f"{problem_address}pictures/{name}" for name in picture_names}}
    tokens = _parse(text, env)
    for index, token in enumerate(tokens):
        is_heading = token.type == "heading_open" and token.level == 0
        heading = tokens[index + 1].content.strip(" :*").casefold() if is_heading else ""
        if heading == "constraints" or token.type == "footnote_block_open":
            return _render(tokens[:index], env), _render(tokens[index:], env)
    return _render(tokens, env), SafeString()


def _parse(text: str, env: _Env) -> list[Token]:
    try:
        return _PARSER.parse(text, env)
    except TooIntricateError:
        return [Token("html_block", "", 0, content=f"{_AS_TYPED}<pre>{escape(text)}</pre>")]


def _render(tokens: list[Token], env: _Env) -> SafeString:
    for token in tokens:
        if token.tag == "h1":  # The page's title is its only first-level heading.
            token.tag = "h2"
        if alignment := token.attrs.pop("style", None):
            token.attrs["align"] = str(alignment).removeprefix("text-align:")
    # The cleaner goes last, as latex2mathml passes markup through.
    html = _PARSER.renderer.render(tokens, _PARSER.options, env)
    return mark_safe(cleaned(html, env["pictures"]))
