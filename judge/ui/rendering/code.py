"""Source code, coloured by Pygments. styles/code.css colours its classes."""

from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name
from pygments.token import STANDARD_TYPES
from pygments.util import ClassNotFound

TOKEN_CLASSES = {name for name in STANDARD_TYPES.values() if name}
# Lexers take quadratic time on some texts, and anyone may hand in such a text.
_LONGEST_COLOURED = 12_000


def coloured(source: str, language: str) -> str:
    if len(source) > _LONGEST_COLOURED:
        return escape(source)
    try:
        lexer = get_lexer_by_name(language, stripnl=False)
    except ClassNotFound:
        return escape(source)
    return highlight(source, lexer, HtmlFormatter(nowrap=True))


def numbered(source: str, language: str) -> SafeString:
    """Each line is an element, which the style sheet numbers."""
    source = source.replace("\r\n", "\n").replace("\r", "\n")
    lines = coloured(source, language).removesuffix("\n").split("\n")
    return mark_safe("".join(f'<span class="line">{line}\n</span>' for line in lines))
