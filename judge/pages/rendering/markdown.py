"""Authors' Markdown, with $maths$, as HTML that runs no script and asks nothing of other sites."""

import re
from collections.abc import Sequence
from functools import lru_cache, partial
from typing import Any

import nh3
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe
from latex2mathml.converter import convert
from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token
from mdit_py_plugins.dollarmath import dollarmath_plugin

from judge.pages.rendering.code import TOKEN_CLASSES, coloured
from problems.packages.pictures import picture_name

_TEXT_TAGS = """a b blockquote br code dd del details div dl dt em figcaption figure h2 h3 h4 h5 h6
    hr i kbd li ol p pre s span strong sub summary sup table tbody td th thead tr ul"""
_MATHS_TAGS = """math menclose mfrac mi mn mo mover mpadded mphantom mroot mrow mspace msqrt mstyle
    msub msubsup msup mtable mtd mtext mtr munder munderover"""
_MATHS_ATTRIBUTES = """accent columnalign display displaystyle fence form largeop linethickness
    lspace mathvariant maxsize minsize movablelimits rspace scriptlevel stretchy width"""

# latex2mathml draws \not as a stroke of its own, which lands beside these signs.
_NEGATED = {"=": r"\neq", "<": r"\nless", ">": r"\ngtr"}
_NEGATION = re.compile(r"\\not\s*([=<>])")
_CLOSING_MARKS = re.compile(r"[.,;:!?)]+")
_TAGS = {*_TEXT_TAGS.split(), *_MATHS_TAGS.split()}

_cleaner = partial(
    nh3.Cleaner,
    attributes={
        "a": {"href", "title"},
        "img": {"src", "alt", "title", "width"},
        "ol": {"start"},
        "td": {"align", "colspan", "rowspan"},
        "th": {"align", "colspan", "rowspan"},
        **{tag: set(_MATHS_ATTRIBUTES.split()) for tag in _MATHS_TAGS.split()},
    },
    allowed_classes={"span": {*TOKEN_CLASSES, "unbroken"}, "figure": {"illustration"}},
    # A block that scrolls sideways must be within reach of the keyboard.
    set_tag_attribute_values={"pre": {"tabindex": "0"}},
    url_schemes={"http", "https", "mailto"},
)
_CLEANER = _cleaner(tags=_TAGS)


def _maths(latex: str, options: dict[str, Any]) -> str:
    latex = _NEGATION.sub(lambda match: f"{_NEGATED[match[1]]} ", latex)
    try:
        return convert(latex, display="block" if options["display_mode"] else "inline")
    except Exception:  # latex2mathml's errors share no base class.
        return f"<code>{escape(latex)}</code>"


def _keep_punctuation_with_maths(state: StateCore) -> None:
    """Browsers may break a line after any formula, even before a full stop."""
    for block in state.tokens:
        children: list[Token] = []
        for token in block.children or ():
            follows_maths = token.type == "text" and children and children[-1].type == "math_inline"
            if follows_maths and (marks := _CLOSING_MARKS.match(token.content)):
                children.insert(-1, Token("html_inline", "", 0, content='<span class="unbroken">'))
                children.append(Token("html_inline", "", 0, content=f"{marks[0]}</span>"))
                token.content = token.content[marks.end() :]
            children.append(token)
        block.children = children or block.children


def _image(
    _renderer: object, tokens: Sequence[Token], index: int, _: object, pictures: dict[str, str]
) -> str:
    """One from elsewhere is a link: showing it would tell another site who reads the page."""
    image = tokens[index]
    address, text = str(image.attrs["src"]), escape(image.content or "Image")
    if picture_name(address) in pictures:
        return f'<img src="{escape(address)}" alt="{text}">'
    if address.startswith(("http://", "https://")):
        return f'<a href="{escape(address)}">{text}</a>'
    return f"<em>{text}</em>"


_PARSER = MarkdownIt("commonmark", {"highlight": lambda code, name, _: coloured(code, name)})
_PARSER.enable(["table", "strikethrough"])
_PARSER.use(dollarmath_plugin, allow_labels=False, double_inline=True, renderer=_maths)
_PARSER.core.ruler.push("punctuation", _keep_punctuation_with_maths)
_PARSER.add_render_rule("image", _image)


@lru_cache(maxsize=512)
def render_markdown(text: str) -> SafeString:
    return _render(_PARSER.parse(text), {})


@lru_cache(maxsize=512)
def render_statement(
    text: str, problem_address: str = "", picture_names: tuple[str, ...] = ()
) -> tuple[SafeString, SafeString]:
    """What goes before the examples, and what after: all from the Constraints heading on."""
    pictures = {name: f"{problem_address}pictures/{name}" for name in picture_names}
    tokens = _PARSER.parse(text)
    for index, token in enumerate(tokens):
        is_heading = token.type == "heading_open" and token.level == 0
        if is_heading and tokens[index + 1].content.strip(" :*").casefold() == "constraints":
            return _render(tokens[:index], pictures), _render(tokens[index:], pictures)
    return _render(tokens, pictures), SafeString()


def _render(tokens: list[Token], pictures: dict[str, str]) -> SafeString:
    """`pictures` holds the address of each of the problem's own, by its name."""

    def only_own_pictures(tag: str, attribute: str, value: str) -> str | None:
        return pictures.get(picture_name(value)) if (tag, attribute) == ("img", "src") else value

    cleaner = (
        _cleaner(tags={*_TAGS, "img"}, attribute_filter=only_own_pictures) if pictures else _CLEANER
    )
    for token in tokens:
        if token.tag == "h1":  # The page's title is its only first-level heading.
            token.tag = "h2"
        if alignment := token.attrs.pop("style", None):
            token.attrs["align"] = str(alignment).removeprefix("text-align:")
    # The cleaner goes last, as latex2mathml passes markup through.
    return mark_safe(cleaner.clean(_PARSER.renderer.render(tokens, _PARSER.options, pictures)))
